package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.pace.Pace;
import org.parlour.server.problem.Code;
import org.parlour.server.rules.Edition;
import org.parlour.server.rules.Editions;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
import org.parlour.server.store.Terms;

/** A match that has been checked and set up, and has yet to be stored. */
record Opening(Terms terms, Seating seating, Play play) {
    /** It is dealt at once, open seats or not, so that a bad setup is refused to the one who chose it. */
    static Opening of(Order order, Editions editions) {
        Edition edition = editions.named(order.game());
        long timer = order.timer().isPresent()
                ? Pace.timer(order.timer().getAsLong()).toSeconds()
                : 0;
        edition.requireRoom(order.seats().size());
        List<Order.Place> places = new ArrayList<>();
        for (Order.Place place : order.seats()) {
            places.add(new Order.Place(place.name(), place.bot() == null ? null : bot(editions, edition, place.bot())));
        }
        Seating seating = Seating.of(places);
        Terms terms =
                Terms.of(Play.deal(edition, seating.names(), order.options()), timer, order.auto(), Tokens.seed());
        return new Opening(terms, seating, Play.of(edition, terms, seating.names()));
    }

    static Opening of(MatchRecord record, Editions editions, long now) {
        Edition edition = editions.named(record.game());
        Play play = Play.of(edition, Terms.of(record, 0, false, Tokens.seed()), record.players());
        play.replay(record.steps().stream().map(step -> new Played(step, now)).toList());
        Map<String, String> bots = new HashMap<>();
        // A finished match needs its bots' names only, and they need not be installed.
        record.bots()
                .forEach((name, bot) ->
                        bots.put(play.spell(name), play.isOver() ? tidy(bot) : bot(editions, edition, bot)));
        Seating seating = Seating.of(play.players().stream()
                .map(name -> new Order.Place(name, bots.get(name)))
                .toList());
        return new Opening(Terms.of(play.record(), 0, false, play.jitter()), seating, play);
    }

    Row row(long now) {
        Standing standing = play.isOver() ? Standing.OVER : Standing.LIVE;
        return Row.fresh(Tokens.matchId(), terms, seating.chairs(), play.steps().size(), play.digest(), standing, now);
    }

    /** The kind of bot in its usual spelling, if it can play the game. */
    static String bot(Editions editions, Edition edition, String typed) {
        String bot = tidy(typed);
        editions.checkBot(edition, bot);
        return bot;
    }

    private static String tidy(String bot) {
        if (Limit.MOVE_TEXT.isExceededBy(bot.length())) {
            throw Code.SETUP.because("bot.long", Limit.MOVE_TEXT.notice());
        }
        return Spelling.tidy(bot);
    }
}

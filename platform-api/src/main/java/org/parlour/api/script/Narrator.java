package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** Tells the log what happens to the cards, and what was answered, in each viewer's own version. */
final class Narrator {
    private final Runner runner;
    private int quietDepth;
    private Seat actor = Seat.FIRST;

    /** The line for an answer. It is dropped if the rules tell a line of their own first. */
    private @Nullable Text answer;

    /** What the last answer chose cards from, until cards leave there. Its verb can then word the line. */
    private @Nullable Offer chosenFrom;

    Narrator(Runner runner) {
        this.runner = runner;
    }

    void beginStep() {
        quietDepth = 0;
        actor = Seat.FIRST;
        answer = null;
        chosenFrom = null;
    }

    void quietly(Runnable rules) {
        quietDepth++;
        rules.run();
        quietDepth--;
    }

    /** A line of the rules' own. */
    void tell(Seats audience, Text secret, Text others) {
        answer = null;
        runner.driver().tell(audience, secret, others);
    }

    void answered(Seat seat, Choice choice, Offer offer) {
        actor = seat;
        chosenFrom = offer.isByPlace() ? null : offer;
        if (speaks()
                && !offer.verb.equals(Drafting.CONFIRM)
                && (!choice.offer.isOfCards() || choice.offer.isByPlace())) {
            Object thing = choice.offer.isByPlace() ? choice.words() : Names.shown(choice.items());
            answer = Text.of(
                            "log." + choice.verb(),
                            seat,
                            thing,
                            choice.target().map(Names::label).orElse(Text.NONE))
                    .or(Text.of("parlour.script.answers", seat, choice.label()));
        }
    }

    /** Tells the last answer, if nothing has been told since. */
    void flush() {
        if (answer != null) {
            tell(Seats.NONE, answer, answer);
        }
    }

    void moved(@Nullable Zone<?> from, Zone<?> to, long viewers, Object... cards) {
        String verb = from != null && chosenFrom != null && chosenFrom.isFrom(from) ? chosenFrom.verb : null;
        chosenFrom = verb == null ? chosenFrom : null;
        // Cards that the setup brings into the game are no news.
        if (!speaks() || cards.length == 0 || (from == null && runner.isSettingUp() && viewers == Viewers.EVERYONE)) {
            return;
        }
        Seat giver = from == null || from.owner == null ? null : from.owner;
        Seat subject = to.owner != null ? to.owner : giver != null ? giver : actor;
        tell(viewers, cards, seen -> {
            Object[] args = {subject, seen, giver == null ? subject : giver};
            Text usual = Text.of("log." + to.name, args).or(usualLine(from, to, seen));
            Text line = from == null
                    ? usual
                    : Text.of("log." + from.name + "." + to.name, args).or(usual);
            return verb == null ? line : Text.of("log." + verb, args).or(line);
        });
    }

    /** The last answer was made in the zone. It may be a bid or a word, so it is not called a card. */
    void chose(Zone<?> zone, Object[] things) {
        if (speaks() && things.length > 0) {
            tell(zone.viewers, things, seen -> {
                String usual = seen instanceof List<?> ? "parlour.script.chooses" : "parlour.script.chosen";
                return Text.of("log." + zone.name, actor, seen, actor).or(Text.of(usual, actor, seen));
            });
        }
    }

    void passed(Zone<?> from, Zone<?> to, Object[] cards) {
        if (speaks() && cards.length > 0) {
            Object giver = from.owner == null ? title(from) : from.owner;
            Object receiver = to.owner == null ? title(to) : to.owner;
            tell(
                    from.viewers | to.viewers,
                    cards,
                    seen -> Text.of("log.passes", giver, seen, receiver)
                            .or(Text.of("parlour.script.passes", giver, seen, receiver)));
        }
    }

    private static Text usualLine(@Nullable Zone<?> from, Zone<?> to, Object cards) {
        Seat giver = from == null ? null : from.owner;
        if (to.owner != null && to.kind == Zone.Kind.HAND && from != null && from.kind == Zone.Kind.PILE) {
            return Text.of("parlour.script.draws", to.owner, cards);
        } else if (giver != null) {
            return Text.of("parlour.script.puts", giver, cards, giver == to.owner ? Names.title(to.name) : title(to));
        } else if (to.owner != null) {
            return Text.of("parlour.script.gets", to.owner, cards);
        }
        return Text.of("parlour.script.comes", title(to), cards);
    }

    void shown(Zone<?> zone, long audience, long viewers, Object... cards) {
        if (!speaks() || cards.length == 0) {
            return;
        }
        if (audience == Viewers.EVERYONE) {
            Object whose = zone.owner == null ? title(zone) : zone.owner;
            tell(
                    viewers,
                    cards,
                    seen -> Text.of("log.reveals", whose, seen)
                            .or(Text.of("parlour.script.reveals", title(zone), seen)));
        } else {
            Seats lookers = Viewers.among(audience, runner.seats);
            tell(
                    viewers,
                    cards,
                    seen -> Text.of("log.looks", lookers, seen, title(zone))
                            .or(Text.of("parlour.script.looks", lookers, seen, title(zone))));
        }
    }

    void shuffled(Zone<?> from, Zone<?> pile) {
        if (speaks()) {
            Text usual = Text.of(
                    from == pile ? "parlour.script.shuffled" : "parlour.script.shuffled-into",
                    title(pile),
                    title(from));
            tellAll(Text.of("log.shuffles", pile.owner == null ? actor : pile.owner)
                    .or(usual));
        }
    }

    void hinted(Zone<?> hand, Text label, List<Integer> places) {
        if (speaks()) {
            String key = places.isEmpty() ? "hint.none" : "hint";
            Seat holder = Objects.requireNonNull(hand.owner);
            tellAll(Text.of("log." + key, holder, label, places)
                    .or(Text.of("parlour.script." + key, holder, label, places, places.size())));
        }
    }

    static Text title(Zone<?> zone) {
        Text name = Names.title(zone.name);
        return zone.owner == null ? name : Text.of("parlour.script.own", zone.owner, name);
    }

    private boolean speaks() {
        return quietDepth == 0 && runner.driver().heard();
    }

    private void tell(long viewers, Object[] cards, Function<Object, Text> line) {
        Text hidden = Text.of("parlour.script.cards", cards.length);
        if (viewers == Viewers.EVERYONE || viewers == Viewers.NOBODY) {
            tellAll(line.apply(viewers == Viewers.EVERYONE ? names(cards) : hidden));
        } else {
            flush();
            tell(Viewers.among(viewers, runner.seats), line.apply(names(cards)), line.apply(hidden));
        }
    }

    /** A run of three or more equal cards is named once, with its length. */
    private static List<Object> names(Object[] cards) {
        List<Object> names = new ArrayList<>();
        for (int first = 0, end = 0; first < cards.length; first = end) {
            while (end < cards.length && cards[end].equals(cards[first])) {
                end++;
            }
            Object name = Names.shown(List.of(cards[first])).get(0);
            names.addAll(
                    end - first < 3
                            ? Collections.nCopies(end - first, name)
                            : List.of(Text.of("{0} ×{1}", name, end - first)));
        }
        return names;
    }

    private void tellAll(Text line) {
        flush();
        tell(Seats.NONE, line, line);
    }
}

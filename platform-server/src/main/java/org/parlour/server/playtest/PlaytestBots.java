package org.parlour.server.playtest;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.thinking.BotCall;

/** The bots that an author has given seats to, and which of them moves next. */
final class PlaytestBots {
    /** A bot's move. */
    record Turn(String player, String move) {}

    private final Map<String, String> kinds = new ConcurrentSkipListMap<>();
    private boolean interrupted;

    /** By player. */
    Map<String, String> kinds() {
        return Collections.unmodifiableMap(kinds);
    }

    /** With no kind, the seat is the author's again. */
    void seat(String player, @Nullable String kind) {
        kinds.compute(player, (name, before) -> kind);
    }

    /** @param forPeople whether seats that have no bot are played too, at random */
    Optional<Turn> next(Coordinator table, Bots bots, boolean forPeople) {
        Match match = table.match();
        Predicate<Seat> isPlayed = seat -> forPeople || kinds.containsKey(match.name(seat));
        Optional<Seat> due =
                match.phase().acting().toList().stream().filter(isPlayed).findFirst();
        // Bots that are not waited for come first, but never twice in a row, so that they cannot hold the match up.
        for (Seat seat :
                interrupted || due.isEmpty() ? Seats.NONE : match.phase().optionalSeats()) {
            String move = isPlayed.test(seat) && table.decision(seat).isPresent() ? choose(match, bots, seat) : "";
            if (!move.isEmpty()) {
                interrupted = true;
                return Optional.of(new Turn(match.name(seat), move));
            }
        }
        interrupted &= due.isEmpty();
        return due.map(seat -> new Turn(match.name(seat), choose(match, bots, seat)));
    }

    /** Empty if the seat is not waited for, and does not move. */
    private String choose(Match match, Bots bots, Seat seat) {
        Player bot = bots.player(match.game(), kinds.getOrDefault(match.name(seat), "random"));
        Decision<?> decision = match.decision(seat, Chance.secure());
        if (match.phase().acting().contains(seat) && match.moves(seat).stream().noneMatch(Move::isDraftPart)) {
            // Asked directly, a fault keeps its trace.
            return bot.choose(decision).text();
        }
        BotCall.Result result = new BotCall(match.name(seat), bot, decision, Optional.empty()).here();
        result.warning().ifPresent(fault -> {
            throw new IllegalStateException(fault.in(Locale.ENGLISH));
        });
        return result.text();
    }
}

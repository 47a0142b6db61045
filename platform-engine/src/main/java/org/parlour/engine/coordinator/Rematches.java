package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.playout.MatchKnowledge;

/** What the match after a finished one is like. */
public final class Rematches {
    private Rematches() {}

    /** The same people and bots, with the next seat first and the same team mates. Whoever left or resigned plays for themselves again. */
    public static List<Occupant> seats(MatchState finished, Info info) {
        requireOver(finished.isOver());
        List<Occupant> seats = new ArrayList<>(finished.seating().seats());
        for (Seat seat : finished.seating().where(finished.seating()::belongsToPerson)) {
            seats.set(seat.index(), seats.get(seat.index()).playedBy(null));
        }
        return new Teams(info).rotated(seats);
    }

    /** The same options, but for the secret ones, which everyone now knows. */
    public static Map<String, String> options(MatchState finished, Info info) {
        return MatchKnowledge.openOptions(info, finished.terms().options());
    }

    /** Sets the rematch up with those seats and options, for a host that has no waiting room. */
    public static MatchRecord deal(Game game, MatchRecord finished, Dice dice) {
        requireOver(!finished.outcome().isEmpty());
        return Match.of(game)
                .players(new Teams(game.info()).rotated(finished.players()).toArray(String[]::new))
                .options(MatchKnowledge.openOptions(game.info(), finished.options()))
                .dice(dice)
                .start()
                .record()
                .withBots(finished.bots());
    }

    static void offer(LiveMatch live, Seat seat, String id, Time time) {
        requireOver(live.state.isOver());
        if (live.state.rematch().isEmpty()) {
            live.append(new Entry.RematchOffered(seat.index(), id), time);
        }
    }

    private static void requireOver(boolean isOver) {
        if (!isOver) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.rematch.early");
        }
    }
}

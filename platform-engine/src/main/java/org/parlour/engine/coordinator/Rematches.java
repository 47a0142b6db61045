package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;

/** What the match after a finished one is like. */
public final class Rematches {
    private Rematches() {}

    /** The same people and bots, with the next seat first and the same team mates. Whoever left or resigned plays for themselves again. */
    public static List<Occupant> seats(MatchState finished, Info info) {
        requireOver(finished);
        List<Occupant> seats = new ArrayList<>(finished.seating().seats());
        for (Seat seat : finished.seating().where(finished.seating()::belongsToPerson)) {
            seats.set(seat.index(), seats.get(seat.index()).playedBy(null));
        }
        return new Teams(info).rotated(seats);
    }

    /** The same options, but for the secret ones, which everyone now knows. */
    public static Map<String, String> options(MatchState finished, Info info) {
        Map<String, String> options = new LinkedHashMap<>(finished.terms().options());
        info.options().stream().filter(Option::isSecret).forEach(option -> options.remove(option.key()));
        return options;
    }

    static void offer(LiveMatch live, Seat seat, String id, Time time) {
        requireOver(live.state);
        if (live.state.rematch().isEmpty()) {
            live.append(new Entry.RematchOffered(seat.index(), id), time);
        }
    }

    private static void requireOver(MatchState state) {
        if (!state.isOver()) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.rematch.early");
        }
    }
}

package org.parlour.engine.coordinator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Which seats play together. Seats alternate between the teams, so to change team is to change seat. */
record Teams(Info info) {
    /** The seats of the team with that index, at a table of that size. */
    Seats seats(long team, int size) {
        if (team < 0 || team >= info.teams()) {
            throw new Rejection(
                    Rejection.Kind.ILLEGAL,
                    info.teams() == 0 ? "parlour.room.no-teams" : "parlour.room.no-such-team",
                    info.teams() - 1);
        }
        return info.seatsOfTeams(size).get((int) team);
    }

    /** The seat with its team mates, if it has any. */
    Seats of(Seat seat, int size) {
        return info.teams() == 0 ? Seats.of(seat) : seats(seat.index() % info.teams(), size);
    }

    /**
     * The seats that stay, at a table of that size. Each keeps its team and its order there, unless the team is now too
     * large: then its open seats move first, then its bots, and then its last people. Seats that are left over are open.
     */
    List<Occupant> resized(List<Occupant> seats, IntPredicate stays, int size) {
        int count = Math.max(1, info.teams());
        List<Deque<Occupant>> teams = new ArrayList<>();
        Deque<Occupant> moving = new ArrayDeque<>();
        for (int team = 0; team < count; team++) {
            List<Occupant> members = new ArrayList<>();
            for (int index = team; index < seats.size(); index += count) {
                if (stays.test(index)) {
                    members.add(seats.get(index));
                }
            }
            while (team + (members.size() - 1) * count >= size) {
                moving.add(members.remove(firstToMove(members)));
            }
            teams.add(new ArrayDeque<>(members));
        }
        List<Occupant> resized = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            Deque<Occupant> team = teams.get(index % count);
            resized.add(Objects.requireNonNullElse((team.isEmpty() ? moving : team).poll(), Occupant.NOBODY));
        }
        return resized;
    }

    /** The seats with the next one first. That would split teams of different sizes, so each of those turns by itself. */
    <T> List<T> rotated(List<T> seats) {
        int stride = info.teams() == 0 || seats.size() % info.teams() == 0 ? 1 : info.teams();
        List<T> rotated = new ArrayList<>();
        for (int index = 0; index < seats.size(); index++) {
            rotated.add(seats.get(index + stride < seats.size() ? index + stride : index % stride));
        }
        return rotated;
    }

    private static int firstToMove(List<Occupant> members) {
        List<Integer> ties = members.stream()
                .map(seat -> seat.vacant() ? 0 : seat.isBotsOwn() ? 1 : 2)
                .toList();
        return ties.lastIndexOf(Collections.min(ties));
    }
}

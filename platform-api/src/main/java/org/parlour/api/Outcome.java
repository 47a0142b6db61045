package org.parlour.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a game ended for each seat: a rank, and usually a result and a score. */
public final class Outcome {
    /** What the end means for one seat. */
    public enum Result {
        WIN,
        DRAW,
        LOSS
    }

    /**
     * Where one seat ends.
     *
     * @param rank from 1
     * @param result none in a game played only for points
     */
    public record Place(int rank, Optional<Result> result) {}

    private enum Kind {
        WON,
        DRAWN,
        HIGHEST,
        POINTS,
        LISTED
    }

    private static final int[] NO_SCORES = {};
    private static final Optional<Result> WIN = Optional.of(Result.WIN);
    private static final Optional<Result> LOSS = Optional.of(Result.LOSS);

    private final Kind kind;
    private final Seats winners;
    private final int[] scores;
    private final List<Place> places;
    private final Text reason;

    private Outcome(Kind kind, Seats winners, int[] scores) {
        this(kind, winners, scores, List.of(), Text.NONE);
    }

    private Outcome(Kind kind, Seats winners, int[] scores, List<Place> places, Text reason) {
        this.reason = reason;
        this.places = places;
        this.kind = kind;
        this.winners = winners;
        this.scores = scores;
    }

    /** The seat wins with rank 1, and any others lose with rank 2. */
    public static Outcome win(Seat winner) {
        return win(Seats.of(winner));
    }

    /** The seats win with rank 1, and any others lose with rank 2. In a co-operative game all may win, or none. */
    public static Outcome win(Seats winners) {
        return new Outcome(Kind.WON, winners, NO_SCORES);
    }

    /** Everyone draws with rank 1. */
    public static Outcome draw() {
        return new Outcome(Kind.DRAWN, Seats.NONE, NO_SCORES);
    }

    /** Ranks the seats by score. Those with the highest win, unless two or more play and all tie, which is a draw. */
    public static Outcome highest(int... scores) {
        boolean allTied = scores.length > 1 && Arrays.stream(scores).allMatch(score -> score == scores[0]);
        return new Outcome(allTied ? Kind.DRAWN : Kind.HIGHEST, Seats.NONE, scores.clone());
    }

    /** Ranks the seats by score in a game played only for points, where nobody wins or loses. */
    public static Outcome points(int... scores) {
        return new Outcome(Kind.POINTS, Seats.NONE, scores.clone());
    }

    /** Spells out each seat's place, in seat order, for an ending that no other method describes. */
    public static Outcome of(List<Place> places) {
        return new Outcome(Kind.LISTED, Seats.NONE, NO_SCORES, List.copyOf(places), Text.NONE);
    }

    /**
     * Adds scores, in seat order, to a {@link #win}, a {@link #draw} or a list of places. They change no rank or
     * result.
     */
    public Outcome scores(int... scores) {
        return new Outcome(kind, winners, scores.clone(), places, reason);
    }

    /**
     * Breaks ties: among seats that share a rank, the one with the higher number ranks first. Those who then have rank
     * 1 win, unless all do. Call it again for a further tie-break.
     *
     * @param numbers one for each seat, in seat order
     */
    public Outcome tieBreak(int... numbers) {
        List<Seat> seats = Seats.all(numbers.length).toList();
        Comparator<Seat> order = Comparator.comparingInt(this::rank)
                .thenComparing(seat -> numbers[seat.index()], Comparator.reverseOrder());
        boolean tied = seats.stream().allMatch(seat -> order.compare(seat, Seat.FIRST) == 0);
        List<Place> broken = new ArrayList<>();
        for (Seat seat : seats) {
            int rank = 1
                    + (int) seats.stream()
                            .filter(other -> order.compare(other, seat) < 0)
                            .count();
            broken.add(new Place(
                    rank,
                    result(seat).map(was -> tied || was == Result.LOSS ? was : rank == 1 ? Result.WIN : Result.LOSS)));
        }
        return new Outcome(Kind.LISTED, Seats.NONE, scores, List.copyOf(broken), reason);
    }

    /**
     * Says why the game ended, such as "The king is dead". Everyone is shown it with the result. It is no part of
     * {@link #equals}.
     */
    public Outcome because(Text reason) {
        return new Outcome(kind, winners, scores, places, reason);
    }

    /** Why the game ended, or {@link Text#NONE}. */
    public Text reason() {
        return reason;
    }

    /** The seat's place, from 1. Seats may share one. */
    public int rank(Seat seat) {
        return switch (kind) {
            case WON -> winners.contains(seat) ? 1 : 2;
            case DRAWN -> 1;
            case LISTED -> places.get(seat.index()).rank();
            case HIGHEST, POINTS -> 1 + scoresAbove(scores[seat.index()]);
        };
    }

    /** Whether the seat won, drew or lost; nothing in a game played only for points. */
    public Optional<Result> result(Seat seat) {
        return switch (kind) {
            case WON, HIGHEST -> rank(seat) == 1 ? WIN : LOSS;
            case DRAWN -> Optional.of(Result.DRAW);
            case POINTS -> Optional.empty();
            case LISTED -> places.get(seat.index()).result();
        };
    }

    /** The seat's score, if the game keeps scores. */
    public OptionalInt score(Seat seat) {
        return scores.length == 0 ? OptionalInt.empty() : OptionalInt.of(scores[seat.index()]);
    }

    private int scoresAbove(int score) {
        int above = 0;
        for (int other : scores) {
            above += other > score ? 1 : 0;
        }
        return above;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && kind == that.kind
                && winners.equals(that.winners)
                && places.equals(that.places)
                && Arrays.equals(scores, that.scores);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, winners, places, Arrays.hashCode(scores));
    }

    @Override
    public String toString() {
        return kind + " " + (kind == Kind.LISTED ? places : winners) + " " + Arrays.toString(scores);
    }
}

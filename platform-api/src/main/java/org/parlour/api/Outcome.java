package org.parlour.api;

import java.util.Arrays;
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

    private enum Kind {
        WON,
        DRAWN,
        HIGHEST,
        POINTS
    }

    private static final int[] NO_SCORES = {};

    private final Kind kind;
    private final Seats winners;
    private final int[] scores;

    private Outcome(Kind kind, Seats winners, int[] scores) {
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

    /** A {@link #win} or a {@link #draw} with these scores, in seat order. Its results stay as they are. */
    public Outcome scores(int... scores) {
        return new Outcome(kind, winners, scores.clone());
    }

    /** The seat's place, from 1. Seats may share one. */
    public int rank(Seat seat) {
        return switch (kind) {
            case WON -> winners.contains(seat) ? 1 : 2;
            case DRAWN -> 1;
            case HIGHEST, POINTS -> 1 + scoresAbove(scores[seat.index()]);
        };
    }

    /** Whether the seat won, drew or lost; nothing in a game played only for points. */
    public Optional<Result> result(Seat seat) {
        return switch (kind) {
            case WON, HIGHEST -> Optional.of(rank(seat) == 1 ? Result.WIN : Result.LOSS);
            case DRAWN -> Optional.of(Result.DRAW);
            case POINTS -> Optional.empty();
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
                && Arrays.equals(scores, that.scores);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, winners, Arrays.hashCode(scores));
    }

    @Override
    public String toString() {
        return kind + " " + winners + " " + Arrays.toString(scores);
    }
}

package org.parlour.games.goose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.games.goose.GooseView.Pawn;
import org.parlour.games.goose.GooseView.Status;

/** A race in progress. */
final class GooseState implements State<Move> {
    private static final List<Move> ROLL = List.of(Move.of("roll", Text.of("move.roll")));

    private final Variant variant;
    private final Routes routes;
    private final int[] squares;
    private final Status[] statuses;
    private Seat turn = Seat.FIRST;
    private Seat lastMover = Seat.FIRST;
    private @Nullable Route lastRoute;

    GooseState(Variant variant, int[] start) {
        this.variant = variant;
        this.routes = Routes.of(variant);
        this.squares = start.clone();
        this.statuses = new Status[start.length];
        Arrays.fill(statuses, Status.FREE);
    }

    @Override
    public Phase phase() {
        if (isWon()) {
            return Phase.over(Outcome.win(lastMover).scores(squares));
        }
        return isEveryoneHeld()
                ? Phase.over(Outcome.draw().scores(squares).because(Text.of("reason.held")))
                : Phase.roll(turn);
    }

    @Override
    public List<Move> moves(Seat seat) {
        return ROLL;
    }

    @Override
    public void play(Seat mover, Move roll, Context context) {
        Route route = routes.from(squares[mover.index()], context.roll(Routes.SIDES), context.roll(Routes.SIDES));
        Seat met = whoIsMet(mover, route.end());
        Arrival arrival = Arrival.at(route.end(), met != mover, variant);

        squares[mover.index()] = arrival == Arrival.BLOCKED ? route.from() : route.end();
        switch (arrival) {
            case PRANK -> squares[met.index()] = route.from();
            case REST -> statuses[mover.index()] = Status.RESTING;
            case HELD -> statuses[mover.index()] = Status.HELD;
            case RESCUE -> {
                statuses[mover.index()] = Status.HELD;
                statuses[met.index()] = Status.FREE;
            }
            case QUIET, WIN, BLOCKED -> {}
        }
        if (arrival == Arrival.HELD || arrival == Arrival.RESCUE) {
            context.count(mover, "times held", 1);
        }
        lastMover = mover;
        lastRoute = route;
        if (context.heard()) {
            context.tell(new Story(variant, mover, route).ending(arrival, met));
        }
        if (isEveryoneHeld()) {
            context.tell("log.draw");
        } else if (!isWon()) {
            passTheDice(context);
        }
    }

    /** Who else is on the square, or is held there if it holds; the mover if nobody is. */
    private Seat whoIsMet(Seat mover, int square) {
        for (Seat other = next(mover); other != mover; other = next(other)) {
            if (squares[other.index()] == square
                    && (statuses[other.index()] == Status.HELD
                            || !variant.at(square).holds())) {
                return other;
            }
        }
        return mover;
    }

    private void passTheDice(Context context) {
        for (turn = next(turn); statuses[turn.index()] != Status.FREE; turn = next(turn)) {
            if (statuses[turn.index()] == Status.RESTING) {
                statuses[turn.index()] = Status.FREE;
                if (context.heard()) {
                    context.tell("log.misses", turn);
                }
            }
        }
    }

    private Seat next(Seat seat) {
        return seat.next(squares.length);
    }

    private boolean isWon() {
        return squares[lastMover.index()] == Variant.FINISH;
    }

    private boolean isEveryoneHeld() {
        for (Status status : statuses) {
            if (status != Status.HELD) {
                return false;
            }
        }
        return true;
    }

    @Override
    public State<Move> copy() {
        GooseState copy = new GooseState(variant, squares);
        System.arraycopy(statuses, 0, copy.statuses, 0, statuses.length);
        copy.turn = turn;
        copy.lastMover = lastMover;
        copy.lastRoute = lastRoute;
        return copy;
    }

    @Override
    public GooseView view(Seats viewer) {
        List<Landmark> track = new ArrayList<>();
        for (int square = Variant.START; square <= Variant.FINISH; square++) {
            track.add(variant.at(square));
        }
        List<Pawn> pawns = new ArrayList<>();
        for (Seat seat : Seats.all(squares.length)) {
            pawns.add(new Pawn(seat, squares[seat.index()], statuses[seat.index()], via(seat)));
        }
        return new GooseView(
                variant,
                track,
                pawns,
                lastRoute == null ? List.of() : List.of(lastRoute.firstDie(), lastRoute.secondDie()),
                phase().isOver() ? Optional.empty() : Optional.of(turn),
                isWon() ? Optional.of(lastMover) : Optional.empty());
    }

    private List<Integer> via(Seat seat) {
        if (lastRoute == null || seat != lastMover) {
            return List.of();
        }
        List<Integer> touched = lastRoute.squares();
        boolean turnedAway = squares[seat.index()] != lastRoute.end();
        return turnedAway ? touched : touched.subList(0, touched.size() - 1);
    }
}

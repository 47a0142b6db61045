package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Place;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;

/**
 * What resigning and stopping a match do to any game.
 *
 * @param resignations the earliest first, with those whose clocks ran out
 * @param outOfTime those whose clocks ran out
 * @param stop how the match was stopped, if it was
 */
record EarlyEnd(
        Seats seats,
        Seats bots,
        boolean cooperative,
        List<Seats> teams,
        List<Seat> resignations,
        Seats outOfTime,
        @Nullable Stop stop) {
    /** Why a match was stopped, as the end of its text keys, and the seat whose step did it. */
    record Stop(String cause, Seat seat) {}

    EarlyEnd(Seats seats, Seats bots, boolean cooperative, List<Seats> teams) {
        this(seats, bots, cooperative, teams, List.of(), Seats.NONE, null);
    }

    static boolean isMove(String typed) {
        // Most moves are told apart without tidying them, which is slow.
        return (typed.indexOf('/') >= 0 || typed.indexOf('／') >= 0)
                && List.of(Step.RESIGN, Step.END).contains(Spelling.tidy(typed));
    }

    EarlyEnd after(Seat seat, Step step, State<?> state) {
        if (step.move().equals(Step.END)) {
            return new EarlyEnd(
                    seats,
                    bots,
                    cooperative,
                    teams,
                    resignations,
                    outOfTime,
                    new Stop(cause(seat, step.by(), state), seat));
        }
        List<Seat> more = new ArrayList<>(resignations);
        more.add(seat);
        return new EarlyEnd(
                seats,
                bots,
                cooperative,
                teams,
                more,
                step.by() == By.TIMEOUT ? outOfTime.with(seat) : outOfTime,
                null);
    }

    private String cause(Seat seat, By by, State<?> state) {
        if (by == By.TIMEOUT) {
            return rivalsCannotWin(seat, state) ? "no-winner" : "clocks";
        } else if (resignations.contains(seat)) {
            return "bots";
        }
        boolean asked =
                by == By.PLAYER && staying().stream().anyMatch(other -> !other.equals(seat) && !bots.contains(other));
        return asked ? "agreed" : "unasked";
    }

    /** Whether the seat has rivals who have not resigned, and none of them can win. */
    boolean rivalsCannotWin(Seat seat, State<?> state) {
        List<Seat> rivals = staying();
        rivals.removeIf(team(seat)::contains);
        return !cooperative && !rivals.isEmpty() && rivals.stream().noneMatch(state::canWin);
    }

    Seats resigned() {
        Seats resigned = Seats.NONE;
        for (Seat seat : resignations) {
            resigned = resigned.with(seat);
        }
        return resigned;
    }

    /** What the log says of the step that has just led here. */
    Text line(Seat seat) {
        if (stop != null) {
            return Text.of("parlour.end." + stop.cause(), seat);
        }
        return Text.of(outOfTime.contains(seat) ? "parlour.resign.clock" : "parlour.resign", seat);
    }

    /** The game's own phase, unless the match has ended early. Those who resigned come last in any outcome. */
    Phase amend(Phase own) {
        if (stop != null) {
            Text reason = Text.of("parlour.reason." + stop.cause(), stop.seat());
            return Phase.over(withResignedLast(Outcome.draw())
                    .because(resignations.isEmpty() ? reason : whoResigned().then(reason)));
        } else if (resignations.isEmpty()) {
            return own;
        } else if (staying().stream().map(this::team).distinct().count() <= (cooperative ? 0 : 1)) {
            return Phase.over(withResignedLast(Outcome.win(seats)).because(whoResigned()));
        }
        return own.outcome()
                .map(outcome -> Phase.over(withResignedLast(outcome)
                        .because(
                                outcome.reason().equals(Text.NONE)
                                        ? whoResigned()
                                        : outcome.reason().then(whoResigned()))))
                .orElse(own);
    }

    private Text whoResigned() {
        List<Seat> byChoice = new ArrayList<>(resignations);
        byChoice.removeIf(outOfTime::contains);
        Text resigned = Text.of("parlour.reason.resigned", byChoice);
        Text late = Text.of("parlour.reason.out-of-time", outOfTime);
        return outOfTime.isEmpty() ? resigned : byChoice.isEmpty() ? late : resigned.then(late);
    }

    private List<Seat> staying() {
        List<Seat> staying = new ArrayList<>(seats.toList());
        staying.removeIf(seat -> resignations.contains(seat) || hasGivenUp(team(seat)));
        return staying;
    }

    /** With no teams, each seat is its own. */
    private Seats team(Seat seat) {
        return teams.stream().filter(team -> team.contains(seat)).findFirst().orElse(Seats.of(seat));
    }

    /** Bots do not keep a team in the match once all its people have resigned. */
    private boolean hasGivenUp(Seats team) {
        return team.overlaps(resigned())
                && team.toList().stream().allMatch(seat -> resignations.contains(seat) || bots.contains(seat));
    }

    private Outcome withResignedLast(Outcome own) {
        List<Seat> staying = staying();
        Place[] places = new Place[seats.size()];
        int lowest = Math.max(1, staying.size());
        for (Seat seat : staying) {
            places[seat.index()] = placeAmong(staying, seat, own);
            lowest = Math.max(lowest, places[seat.index()].rank());
        }
        List<Seat> leftBehind = new ArrayList<>(seats.toList());
        leftBehind.removeIf(seat -> staying.contains(seat) || resignations.contains(seat));
        for (Seat seat : leftBehind) {
            places[seat.index()] = new Place(lowest + 1, Optional.of(Result.LOSS));
        }
        lowest += leftBehind.size();
        for (int index = resignations.size() - 1; index >= 0; index--) {
            places[resignations.get(index).index()] = new Place(++lowest, Optional.of(Result.LOSS));
        }
        int[] scores = seats.toList().stream()
                .flatMapToInt(seat -> own.score(seat).stream())
                .toArray();
        return Outcome.of(List.of(places)).scores(scores);
    }

    private Place placeAmong(List<Seat> staying, Seat seat, Outcome own) {
        Optional<Result> result = own.result(seat);
        if (seats.toList().stream().allMatch(any -> own.result(any).equals(Optional.of(Result.LOSS)))) {
            return new Place(own.rank(seat), result);
        }
        int better = (int) staying.stream()
                .filter(other -> own.rank(other) < own.rank(seat))
                .count();
        return new Place(
                Math.min(own.rank(seat), 1 + better),
                result.map(was -> was == Result.LOSS && better == 0 ? Result.WIN : was));
    }
}

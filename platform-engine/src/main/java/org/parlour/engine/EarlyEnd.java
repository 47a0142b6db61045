package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Place;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.input.Spelling;

/**
 * What resigning and ending by agreement do to any game.
 *
 * @param resignations the earliest first
 * @param stopped whether the match was ended by agreement
 */
record EarlyEnd(int players, boolean cooperative, List<Seat> resignations, boolean stopped) {
    static boolean isMove(String typed) {
        // Most moves are told apart without tidying them, which is slow.
        return (typed.indexOf('/') >= 0 || typed.indexOf('／') >= 0)
                && List.of(Step.RESIGN, Step.END).contains(Spelling.tidy(typed));
    }

    EarlyEnd after(Seat seat, String move) {
        List<Seat> more = new ArrayList<>(resignations);
        if (move.equals(Step.RESIGN)) {
            more.add(seat);
        }
        return new EarlyEnd(players, cooperative, more, move.equals(Step.END));
    }

    Seats resigned() {
        Seats seats = Seats.NONE;
        for (Seat seat : resignations) {
            seats = seats.with(seat);
        }
        return seats;
    }

    /** What the log says of the step that has just led here. */
    Text line(Seat seat, String move, Step.By by) {
        if (move.equals(Step.RESIGN)) {
            return Text.of(by == Step.By.TIMEOUT ? "parlour.resign.clock" : "parlour.resign", seat);
        }
        if (by == Step.By.TIMEOUT) {
            return Text.of("parlour.end.clocks");
        }
        return Text.of(resignations.contains(seat) ? "parlour.end.bots" : "parlour.end", seat);
    }

    /** The game's own phase, unless the match has ended early. Those who resigned come last in any outcome. */
    Phase amend(Phase own) {
        if (resignations.isEmpty() && !stopped) {
            return own;
        }
        List<Seat> staying = Seats.all(players).toList().stream()
                .filter(seat -> !resignations.contains(seat))
                .toList();
        if (stopped) {
            return Phase.over(withResignedLast(Outcome.draw(), staying).because(Text.of("parlour.reason.stopped")));
        }
        if (staying.size() <= (cooperative ? 0 : 1)) {
            return Phase.over(withResignedLast(Outcome.win(Seats.all(players)), staying)
                    .because(Text.of("parlour.reason.resigned", resignations)));
        }
        return own.outcome()
                .map(outcome -> Phase.over(withResignedLast(outcome, staying)))
                .orElse(own);
    }

    private Outcome withResignedLast(Outcome own, List<Seat> staying) {
        Place[] places = new Place[players];
        int lowest = Math.max(1, staying.size());
        for (Seat seat : staying) {
            places[seat.index()] = placeAmong(staying, seat, own);
            lowest = Math.max(lowest, places[seat.index()].rank());
        }
        for (int index = resignations.size() - 1; index >= 0; index--) {
            places[resignations.get(index).index()] = new Place(++lowest, Optional.of(Result.LOSS));
        }
        int[] scores = Seats.all(players).toList().stream()
                .flatMapToInt(seat -> own.score(seat).stream())
                .toArray();
        return Outcome.of(List.of(places)).scores(scores).because(own.reason());
    }

    private Place placeAmong(List<Seat> staying, Seat seat, Outcome own) {
        Optional<Result> result = own.result(seat);
        boolean allLost = Seats.all(players).toList().stream()
                .allMatch(any -> own.result(any).equals(Optional.of(Result.LOSS)));
        if (allLost) {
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

package org.parlour.server.match;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Time;

/**
 * Something that a person would want to be told. It says nothing that a spectator could not know.
 *
 * @param key the same for as long as it is the same news
 * @param at when it is due
 */
record Notice(String key, Text text, long at) {
    /** The warning comes when this part of a timer or a clock is left. */
    private static final int LAST_PART = 10;

    /** A shorter timer runs out before anyone could come. */
    private static final long SHORTEST_WARNED_SECONDS = 60;

    /** All that stand for a seat, the most pressing first. */
    static List<Notice> standing(String id, Coordinator coordinator, Seat seat, Time time) {
        MatchState state = coordinator.state();
        List<Notice> notices = new ArrayList<>();
        if (state.isOver()) {
            state.rematch().ifPresent(next -> notices.add(new Notice("rematch", Text.of("notice.rematch"), 0)));
            notices.add(new Notice("end", Text.of("notice.end"), 0));
        } else if (!state.seating().isWaiting()) {
            coordinator
                    .proposals()
                    .open(time)
                    .filter(open -> open.waitingFor().contains(seat))
                    .ifPresent(open -> notices.add(new Notice(
                            "proposal " + open.id(),
                            Text.of(
                                    "notice.proposal." + open.proposal().kind().word(),
                                    Seat.of(open.proposal().by()),
                                    Seat.of(open.proposal().player())),
                            0)));
            coordinator
                    .decision(seat)
                    .filter(any -> needsPerson(coordinator, seat, time))
                    .ifPresent(decision -> {
                        warning(coordinator, seat, time)
                                .ifPresent(at ->
                                        notices.add(new Notice("time " + decision, Text.of("notice.time", seat), at)));
                        notices.add(new Notice(
                                "turn " + SeatView.decisionPrefix(id) + decision, Text.of("notice.turn", seat), 0));
                    });
        }
        return notices;
    }

    private static boolean needsPerson(Coordinator coordinator, Seat seat, Time time) {
        return coordinator.match().phase().acting().contains(seat)
                && coordinator.effects(time).stream()
                        .noneMatch(effect -> effect instanceof Alarm alarm
                                && alarm.seat().equals(seat)
                                && alarm.by() == Step.By.AUTO);
    }

    private static OptionalLong warning(Coordinator coordinator, Seat seat, Time time) {
        Pace pace = coordinator.state().pace();
        LongStream.Builder times = LongStream.builder();
        if (pace.timer() >= SHORTEST_WARNED_SECONDS) {
            coordinator
                    .deadline(Seats.of(seat), time)
                    .ifPresent(end -> times.add(end - pace.timer() * 1000 / LAST_PART));
        }
        if (pace.clock() >= SHORTEST_WARNED_SECONDS
                && coordinator.clocks().running().contains(seat)) {
            times.add(time.now()
                    + coordinator.clocks().millisLeft(time).get(seat.index())
                    - pace.clock() * 1000 / LAST_PART);
        }
        return times.build().min();
    }
}

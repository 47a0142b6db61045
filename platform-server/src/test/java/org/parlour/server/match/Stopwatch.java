package org.parlour.server.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Time;
import org.parlour.server.games.SecretWords;

/** Keeps its own account of each player's time, from who had to decide and for how long, and holds a coordinator to it. */
final class Stopwatch {
    private static final long COVER_MILLIS = 120_000;

    private record Question(Seat seat, int askedAt) {}

    private final Coordinator table;
    private final Pace pace;
    private final long[] clocks = new long[4];
    private final long[] moves = new long[4];

    /** All the time that the game has waited for each seat. */
    private final long[] waited = new long[4];

    /** What that was when a question was first put. A take-back puts an old question again. */
    private final Map<Question, Long> waitedBefore = new HashMap<>();

    /** Whether so many decisions have timed out unwatched that everyone may have left. */
    private boolean deserted;

    Stopwatch(Coordinator table) {
        this.table = table;
        this.pace = table.state().pace();
        Arrays.fill(clocks, pace.clock() * 1000);
    }

    /** Time passes with no outage and no suspension. */
    void run(long millis) {
        boolean begun = !table.state().steps().isEmpty() || table.state().rewinds() > 0;
        for (Seat seat : waitedFor()) {
            waited[seat.index()] += millis;
            clocks[seat.index()] = Math.max(0, clocks[seat.index()] - (begun ? millis : 0));
        }
    }

    /** After an outage, or when people come back to a table that all had left, timers may start afresh. */
    void forgiveTimers() {
        waitedBefore.replaceAll(
                (question, before) -> Math.max(before, waited[question.seat().index()]));
    }

    boolean isDeserted() {
        return deserted;
    }

    /** Takes in a command's entries, and checks that nobody has more time than is theirs. */
    void check(List<Entry> entries, Time time) {
        for (Entry entry : entries) {
            if (entry instanceof Entry.TimeGiven gift) {
                clocks[gift.to()] += gift.seconds() * 1000;
            } else if (entry instanceof Entry.Covered covered) {
                waited[covered.seat()] -= covered.held() == 0 ? COVER_MILLIS : 0;
            } else if (entry instanceof Entry.Missed missed) {
                deserted = missed.count() >= 4;
            } else if (entry instanceof Entry.Resumed && deserted) {
                deserted = false;
                forgiveTimers();
            } else if (entry instanceof Entry.Rewound rewound) {
                waitedBefore.keySet().removeIf(question -> question.askedAt() > rewound.steps());
            }
        }
        Match match = table.match();
        for (Seat seat : players()) {
            long standing = match.steps().stream()
                    .filter(step -> step.player().equals(match.name(seat))
                            && !step.move().startsWith("/")
                            && !step.move().equals(SecretWords.SHOUT))
                    .count();
            clocks[seat.index()] += (standing - moves[seat.index()]) * pace.increment() * 1000;
            moves[seat.index()] = standing;
            if (pace.clock() > 0) {
                assertThat(table.clocks().millisLeft(time).get(seat.index()))
                        .as("clock")
                        .isEqualTo(clocks[seat.index()]);
            }
        }
        for (Seat seat : waitedFor()) {
            long spent = waited[seat.index()]
                    - waitedBefore.computeIfAbsent(
                            new Question(seat, match.askedAt(seat)), first -> waited[seat.index()]);
            if (pace.timer() > 0 && table.decision(seat).isPresent()) {
                assertThat(table.deadline(Seats.of(seat), time).orElseThrow() - time.now())
                        .as("timer")
                        .isLessThanOrEqualTo(Math.max(0, pace.timer() * 1000 - spent));
            }
        }
    }

    private List<Seat> waitedFor() {
        return players().stream()
                .filter(table.match().phase().acting()::contains)
                .toList();
    }

    /** The people who have not resigned, whether or not a bot is playing for them, while the match is under way. */
    private List<Seat> players() {
        MatchState state = table.state();
        return table.match().seats().toList().stream()
                .filter(seat -> !state.seating().isWaiting() && !state.isOver())
                .filter(seat -> state.seating().occupant(seat).tokenHash() != null
                        && !table.match().resigned().contains(seat))
                .toList();
    }
}

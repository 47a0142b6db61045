package org.parlour.engine.pace;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/**
 * What a host plays for a seat that does nothing, and when. It reads no clock: all times count from when the seat was
 * {@linkplain Match#askedAt asked}.
 *
 * @param timer the time for each decision
 * @param auto whether a person's only move is played for them
 */
public record Pace(Optional<Duration> timer, boolean auto) {
    private static final Limit TIMER = Limit.of("timer", Duration.ofDays(30).toSeconds());
    /** Long enough to see what has just happened. */
    private static final Duration GLANCE = Duration.ofMillis(700);
    /** Longer than a bot thinks, and as long as a quick person does. */
    private static final Duration THOUGHT = Duration.ofMillis(1300);

    private static final int BOT_SPREAD_MILLIS = 400;
    private static final int PERSON_SPREAD_MILLIS = 6000;

    /** The move to play once so much time has passed. Only the seat itself may be told of an automatic one. */
    public record Plan(Duration after, Move move, By by) {}

    /** Refuses a timer that is out of range. */
    public static Duration timer(long seconds) {
        if (seconds < 1 || TIMER.isExceededBy(seconds)) {
            throw Words.engine().refuse("parlour.timer", seconds, TIMER.notice());
        }
        return Duration.ofSeconds(seconds);
    }

    /**
     * The plan for a person who must decide, if there is one. Ask once for each decision.
     *
     * @param jitter dice that are not the match's
     */
    public Optional<Plan> plan(Match match, Seat seat, Dice jitter) {
        List<Move> moves = match.moves(seat);
        if (auto && moves.size() == 1 && !match.phase().waitsForPlayer()) {
            Duration after = hasSecrets(match) ? seemingThought(jitter, PERSON_SPREAD_MILLIS) : GLANCE;
            // A pause that outlasts the timer ends as a timeout, as real thought would.
            if (timer.isEmpty() || after.compareTo(timer.get()) < 0) {
                return Optional.of(new Plan(after, moves.get(0), By.AUTO));
            }
        }
        return timer.map(limit -> new Plan(limit, match.timeoutMove(seat), By.TIMEOUT));
    }

    /** The soonest that a bot's move is played, its thinking included. It does not depend on the bot's hand. */
    public static Duration botPause(Match match, Dice jitter) {
        return hasSecrets(match) ? seemingThought(jitter, BOT_SPREAD_MILLIS) : GLANCE;
    }

    /** Mostly short and sometimes long, as people are: neither a quick nor a slow answer then says much of a hand. */
    private static Duration seemingThought(Dice jitter, int spreadMillis) {
        double share = jitter.roll(1000) / 1000.0;
        return THOUGHT.plusMillis(Math.round(spreadMillis * share * share * share));
    }

    private static boolean hasSecrets(Match match) {
        return match.game().info().hasSecrets();
    }
}

package org.parlour.engine.coordinator;

import java.time.Duration;
import java.util.OptionalLong;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/**
 * How long seats have, and how long bots and automatic moves wait.
 *
 * @param timer the seconds for each decision, or 0
 * @param clock the seconds that each person has for the whole match, or 0
 * @param increment the seconds that each of their moves adds to it
 * @param auto whether a person's only move is played for them
 * @param seed a secret, from which every host works out the same pauses
 */
public record Pace(long timer, long clock, long increment, boolean auto, long seed) {
    private static final long MONTH_SECONDS = Duration.ofDays(30).toSeconds();

    /** No timer or clock is longer, even one from before the limit was lowered. */
    public static final Duration LONGEST_TIMER = Duration.ofSeconds(Math.max(MONTH_SECONDS, Limit.TIMER.most()));

    /** Long enough to see what has just happened. */
    private static final long GLANCE_MILLIS = 700;

    /** Longer than a bot thinks, and as long as a quick person does. */
    private static final long THOUGHT_MILLIS = 1300;

    /** What people are left for a move that nobody waits for, before a bot's or an automatic move ends the chance. */
    static final long CHANCE_MILLIS = 3000;

    /** A bot makes such a move about as fast as a person does, and always within that time. */
    private static final long REACTION_MILLIS = 1800;

    private static final int REACTION_SPREAD_MILLIS = 1100;
    private static final int BOT_SPREAD_MILLIS = 400;
    private static final int PERSON_SPREAD_MILLIS = 6000;

    /** No timer, clock or automatic move. */
    public static final Pace UNTIMED = new Pace(0, 0, 0, false, 0);

    /** This pace with a timer, unless that is out of range. */
    public Pace withTimer(long seconds) {
        if (seconds < 1 || Limit.TIMER.isExceededBy(seconds)) {
            throw Words.engine().refuse("parlour.timer", seconds, Limit.TIMER.notice());
        }
        return new Pace(seconds, clock, increment, auto, seed);
    }

    /** This pace with a clock, unless that is out of range. */
    public Pace withClock(long seconds, long added) {
        if (seconds < 1 || added < 0 || Limit.TIMER.isExceededBy(Math.max(seconds, added))) {
            throw Words.engine().refuse("parlour.clock", seconds, added, Limit.TIMER.notice());
        }
        return new Pace(timer, seconds, added, auto, seed);
    }

    public Pace withAuto(boolean on) {
        return new Pace(timer, clock, increment, on, seed);
    }

    public Pace withSeed(long other) {
        return new Pace(timer, clock, increment, auto, other);
    }

    /** How long a person may go unheard before they are absent. Over days, nobody is expected sooner than their next move is. */
    public long absentSeconds() {
        long day = Duration.ofDays(1).toSeconds();
        return Math.max(Limit.ABSENT_SECONDS.most(), timer >= day ? timer : timer == 0 && clock >= day ? day : 0);
    }

    long timerMillis() {
        return timer * 1000;
    }

    /** The pause before a person's only move is played for them, if it is. */
    OptionalLong autoPause(Match match, Seat seat) {
        if (!auto
                || match.phase().waitsForPlayer()
                || match.moves(seat).size() != 1
                || match.moves(seat).get(0).isDraftPart()
                || !match.compounds(seat).isEmpty()) {
            return OptionalLong.empty();
        }
        long pause = pause(match, seat, PERSON_SPREAD_MILLIS) + forOptionalMoves(match);
        // A pause that outlasts the timer ends as a timeout, as real thought would.
        return timer == 0 || pause < timerMillis() ? OptionalLong.of(pause) : OptionalLong.empty();
    }

    /** The soonest that a bot's move is played, its thinking included. It does not depend on the bot's hand. */
    long botPause(Match match, Seat seat) {
        return pause(match, seat, BOT_SPREAD_MILLIS) + forOptionalMoves(match);
    }

    /** The soonest that a bot that is not waited for moves. It does not depend on the bot's hand. */
    long reaction(Match match, Seat seat) {
        return REACTION_MILLIS + Math.round(REACTION_SPREAD_MILLIS * share(match, seat));
    }

    /** The soonest that a move can come without betraying that there was no choice. */
    long shortestPause(Match match, Seat seat) {
        return match.game().info().hasSecrets() ? pause(match, seat, BOT_SPREAD_MILLIS) : 0;
    }

    /** With secrets it is mostly short and sometimes long, as people are, so that it says little of a hand. */
    private long pause(Match match, Seat seat, int spreadMillis) {
        if (!match.game().info().hasSecrets()) {
            return GLANCE_MILLIS;
        }
        double share = share(match, seat);
        return THOUGHT_MILLIS + Math.round(spreadMillis * share * share * share);
    }

    /** What is added to a pause while some seat might move, whether or not it can. */
    private static long forOptionalMoves(Match match) {
        long least = match.game().info().hasSecrets() ? THOUGHT_MILLIS : GLANCE_MILLIS;
        return match.phase().optionalSeats().isEmpty() ? 0 : CHANCE_MILLIS - least;
    }

    /** From 0 to 1, and the same for one decision on every host. */
    private double share(Match match, Seat seat) {
        long decision = (long) match.askedAt(seat) * match.seats().size() + seat.index();
        return Chance.seeded(seed + decision).roll(1000) / 1000.0;
    }
}

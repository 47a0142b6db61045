package org.parlour.server.games;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;

/** Players take turns to add one, or a die, to a total. Whoever reaches the goal wins. It can be given a fault. */
public final class Tally implements Game {
    public static final String FAULT_TEXT = "the ace is under the mat";
    private static final Option<Integer> GOAL = Option.range("goal", 1, 1_000_000, 100);
    private static final Move ADD = Move.of("add", Text.of("add"));
    private static final Move ROLL = Move.of("roll");

    /** What goes wrong when somebody rolls, or as the name says. */
    public enum Flaw {
        NONE,
        THROWS,
        OVERFLOWS,
        HANGS,
        NO_ROLL,
        ROLLS_COUNT_DOUBLE,
        ENDS_EARLY,
        OTHER_WORDS,
        VIEW_HANGS_AFTER_A_MOVE,
        VIEW_THROWS_AFTER_A_MOVE,
        SETUP_THROWS
    }

    /** Lets a hanging roll return. */
    public final Semaphore release = new Semaphore(0);

    public final AtomicInteger hanging = new AtomicInteger();
    public final AtomicInteger plays = new AtomicInteger();
    private final Flaw flaw;
    private final int rules;
    private final String id;

    public record Sum(int total) implements View {}

    public Tally() {
        this(Flaw.NONE, 1);
    }

    public Tally(Flaw flaw, int rules) {
        this("tally", flaw, rules);
    }

    public Tally(String id, Flaw flaw, int rules) {
        this.id = id;
        this.flaw = flaw;
        this.rules = rules;
    }

    @Override
    public Info info() {
        return Info.of(id, 1, 4).rules(rules).options(GOAL);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        if (flaw == Flaw.SETUP_THROWS) {
            throw new IllegalStateException(FAULT_TEXT);
        }
        context.tell("The goal is {0}", setup.get(GOAL));
        return new Count(setup.players(), flaw == Flaw.ENDS_EARLY ? 1 : setup.get(GOAL), 0, 0);
    }

    private static int deeper(int depth) {
        return depth < 0 ? 0 : 1 + deeper(depth + 1);
    }

    private final class Count implements State<Move> {
        private final int players;
        private final int goal;
        private int total;
        private int turn;

        Count(int players, int goal, int total, int turn) {
            this.players = players;
            this.goal = goal;
            this.total = total;
            this.turn = turn;
        }

        @Override
        public Phase phase() {
            return total >= goal ? Phase.over(Outcome.win(Seat.of(turn))) : Phase.turn(Seat.of(turn));
        }

        @Override
        public List<Move> moves(Seat seat) {
            return flaw == Flaw.NO_ROLL ? List.of(ADD) : List.of(ADD, ROLL);
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            plays.incrementAndGet();
            int added = move.equals(ROLL) ? context.roll(6) * (flaw == Flaw.ROLLS_COUNT_DOUBLE ? 2 : 1) : 1;
            total += added;
            if (move.equals(ROLL)) {
                misbehave();
            }
            context.tell(flaw == Flaw.OTHER_WORDS ? "{0} puts {1} on" : "adds", seat, added);
            turn = total >= goal ? turn : (turn + 1) % players;
        }

        private void misbehave() {
            switch (flaw) {
                case THROWS -> throw new IllegalStateException(FAULT_TEXT);
                case OVERFLOWS -> total += deeper(0);
                case HANGS -> {
                    hanging.incrementAndGet();
                    release.acquireUninterruptibly();
                }
                default -> {}
            }
        }

        @Override
        public State<Move> copy() {
            return new Count(players, goal, total, turn);
        }

        @Override
        public View view(Seats viewer) {
            if (flaw == Flaw.VIEW_THROWS_AFTER_A_MOVE && total > 0) {
                throw new IllegalStateException(FAULT_TEXT);
            }
            if (flaw == Flaw.VIEW_HANGS_AFTER_A_MOVE && total > 0) {
                release.acquireUninterruptibly();
            }
            return new Sum(total);
        }
    }
}

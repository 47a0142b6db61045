package org.parlour.engine.thinking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/**
 * Rapid action value estimation (Gelly and Silver, 2007): a move also learns from the playouts in which its seat made it
 * later. That misleads in a game with chance, where it gives way to {@link Ucb}.
 */
final class Rave<M extends Move> implements TreePolicy, PlayoutPolicy<M> {
    /** With so many, each gets too few playouts of its own. */
    static final int MANY_MOVES = 20;

    private static final int MOST_MARKS = 20_000;

    /** When one seat last made one move, in any position. */
    static final class Mark {
        private int iteration;
    }

    private final List<Map<Move, Mark>> bySeat = List.of(new HashMap<>(), new HashMap<>());
    private final Tree tree;
    private final Ucb ucb;
    private final PlayoutPolicy<M> uniform;
    private boolean metChance;

    Rave(Tree tree, Ucb ucb, SeededDice dice) {
        this.tree = tree;
        this.ucb = ucb;
        this.uniform = PlayoutPolicy.uniform(dice);
    }

    @Override
    public int select(SearchNode[] children, List<? extends Move> moves, Seat mover) {
        if (metChance) {
            return ucb.select(children, moves, mover);
        }
        if (children[0].mark == null) {
            for (int index = 0; index < children.length; index++) {
                children[index].mark = mark(mover, moves.get(index));
            }
        }
        int index = tree.mostPromising(children, mover, SearchNode::sharedMean);
        mark(mover, moves.get(index)).iteration = tree.iterations;
        return index;
    }

    @Override
    public M choose(State<M> state, Seat seat) {
        M move = uniform.choose(state, seat);
        mark(seat, move).iteration = tree.iterations;
        return move;
    }

    @Override
    public void learn(Payoffs payoffs) {
        for (int step = 0; step < tree.depth && !metChance; step++) {
            for (SearchNode sibling : tree.siblings[step]) {
                if (sibling.mark != null && sibling.mark.iteration == tree.iterations) {
                    sibling.learnShared(payoffs.of(tree.movers[step]));
                }
            }
        }
    }

    @Override
    public void meetChance() {
        metChance = true;
    }

    private Mark mark(Seat seat, Move move) {
        Map<Move, Mark> marks = bySeat.get(seat.index());
        return marks.size() < MOST_MARKS
                ? marks.computeIfAbsent(move, any -> new Mark())
                : marks.getOrDefault(move, new Mark());
    }
}

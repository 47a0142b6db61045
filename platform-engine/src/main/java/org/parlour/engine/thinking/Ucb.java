package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Move;
import org.parlour.api.Seat;

/** Follows the move with the highest upper confidence bound: UCB1 (Auer, Cesa-Bianchi and Fischer, 2002). */
final class Ucb implements TreePolicy {
    /** How much to explore, for playouts that say little, more and most. */
    static final double RANDOM = 0.8;

    static final double DECISIVE = 0.5;
    static final double EVALUATED = 0.3;

    /** One iteration in so many takes our moves in turn, so that none is written off after a few unlucky playouts. */
    private static final int SECOND_CHANCE = 8;

    private final Tree tree;
    private final Payoffs payoffs;
    private final double exploration;

    Ucb(Tree tree, Payoffs payoffs, double exploration) {
        this.tree = tree;
        this.payoffs = payoffs;
        this.exploration = exploration;
    }

    @Override
    public int select(SearchNode[] children, List<? extends Move> moves, Seat mover) {
        if (tree.depth == 0 && tree.iterations % SECOND_CHANCE == 0) {
            return tree.iterations / SECOND_CHANCE % children.length;
        }
        double scale = exploration * payoffs.spread();
        return tree.mostPromising(children, mover, child -> child.offer(scale));
    }
}

package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/**
 * Monte Carlo tree search for a game with secrets (Cowling, Powley and Whitehouse, 2012). The tree holds only our own moves,
 * and the others play at random. Every sample has our true hand and our pending move, so a rival who learned from the samples
 * would be reading both; and a line that branched on what others did or drew would let us read theirs.
 */
final class InformationSetMcts<M extends Move> implements Search, Race.Trial<M> {
    private final Decision<M> decision;
    private final List<M> candidates;
    private final Tree tree;
    private final Ucb ucb;
    private final RandomPlayout<M> playout;
    private final SeededDice dice;

    InformationSetMcts(
            Decision<M> decision, List<M> candidates, Tree tree, Ucb ucb, RandomPlayout<M> playout, SeededDice dice) {
        this.decision = decision;
        this.candidates = candidates;
        this.tree = tree;
        this.ucb = ucb;
        this.playout = playout;
        this.dice = dice;
    }

    @Override
    public int iterate() {
        State<M> state = decision.sample();
        tree.beginIteration();
        descend(state, ucb.select(tree.roots, candidates, decision.seat()), dice);
        return length();
    }

    @Override
    public double playOut(State<M> deal, int move, Context chance) {
        tree.beginIteration();
        descend(deal, move, chance);
        return playout.payoffs.of(decision.seat().index());
    }

    @Override
    public int length() {
        return playout.moves;
    }

    @Override
    public boolean isSettled() {
        return false;
    }

    @Override
    public int best() {
        return tree.best(any -> 0);
    }

    private void descend(State<M> state, int first, Context chance) {
        Seat us = decision.seat();
        List<M> moves = candidates;
        SearchNode[] children = tree.roots;
        playout.moves = 0;
        for (int index = first; ; index = ucb.select(children, moves, us)) {
            SearchNode node = tree.follow(children, index, us);
            playout.moves++;
            state.play(us, moves.get(index), chance);
            if (!tree.canPass(node) || !playout.playUntilTurnOf(us, state, chance)) {
                break;
            }
            moves = state.sensibleMoves(us);
            children = tree.branches(node, moves);
        }
        playout.finish(state, chance);
        tree.backUp(playout.payoffs);
    }
}

package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/**
 * Monte Carlo tree search for a game without secrets (Kocsis and Szepesvári, 2006). Each iteration follows the tree as far as
 * it goes, plays on at random, and credits the end to the moves that it followed. The tree holds every seat's moves and
 * every chance outcome.
 */
class Uct<M extends Move> implements Search {
    final Tree tree;
    final RandomPlayout<M> playout;
    final Decision<M> decision;
    private final List<M> candidates;
    private final TreePolicy policy;
    private final SeededDice dice;
    private final RecordingDice recording;
    private boolean metChance;

    Uct(
            Decision<M> decision,
            List<M> candidates,
            Tree tree,
            TreePolicy policy,
            RandomPlayout<M> playout,
            SeededDice dice) {
        this.decision = decision;
        this.candidates = candidates;
        this.tree = tree;
        this.policy = policy;
        this.playout = playout;
        this.dice = dice;
        this.recording = new RecordingDice(dice);
    }

    @Override
    public int iterate() {
        State<M> state = decision.sample();
        tree.beginIteration();
        playout.moves = 0;
        descend(state);
        finish(state);
        tree.backUp(playout.payoffs);
        policy.learn(playout.payoffs);
        return playout.moves;
    }

    @Override
    public boolean isSettled() {
        return false;
    }

    /** In a puzzle, where nothing can spoil a plan, it is the move that began the best playout. */
    @Override
    public int best() {
        return tree.best(isPuzzle() ? SearchNode::best : any -> 0);
    }

    /** Comes after each move in the tree, and says whether the line may go on. */
    boolean reach(SearchNode node, State<M> state, boolean byChance) {
        return tree.canPass(node);
    }

    /** Settles the payoffs, from the end of the line. */
    void finish(State<M> state) {
        boolean watched = isPuzzle();
        playout.finish(state, watched ? recording : dice);
        metChance |= watched && !recording.take().isEmpty();
    }

    private boolean isPuzzle() {
        return decision.players() == 1 && !metChance;
    }

    private void descend(State<M> state) {
        Seat seat = decision.seat();
        List<M> moves = candidates;
        SearchNode[] children = tree.roots;
        while (true) {
            int index = policy.select(children, moves, seat);
            SearchNode node = tree.follow(children, index, seat);
            playout.moves++;
            state.play(seat, moves.get(index), recording);
            List<String> outcomes = recording.take();
            if (!outcomes.isEmpty()) {
                metChance = true;
                policy.meetChance();
            }
            Seats acting = state.phase().acting();
            if (!reach(node, state, !outcomes.isEmpty()) || acting.isEmpty()) {
                return;
            }
            if (!outcomes.isEmpty()) {
                node = tree.afterChance(node, outcomes);
                if (node.isLeaf() && tree.isFull()) {
                    return;
                }
            }
            seat = acting.first();
            moves = state.sensibleMoves(seat);
            children = tree.children(node, moves.size());
        }
    }
}

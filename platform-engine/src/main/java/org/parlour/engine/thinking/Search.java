package org.parlour.engine.thinking;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.Witness;

/**
 * Monte Carlo tree search for one decision. Each iteration takes a new sample, follows the tree as far as it goes, plays
 * on at random, and credits the end to the moves that it followed.
 *
 * <p>Without secrets, the tree holds every seat's moves and every chance outcome. With secrets it holds only our own
 * moves, and the others play at random. Every sample has our true hand and our pending move, so a rival who learned from
 * the samples would be reading both; and a line that branched on what others did or drew would let us read theirs.
 */
final class Search<M extends Move> {
    private static final double EXPLORATION = 0.8;
    /** One iteration in so many takes our moves in turn, so that none is written off after a few unlucky playouts. */
    private static final int SECOND_CHANCE = 8;

    private static final int LONGEST_PLAYOUT = 5_000;
    private static final int DEEPEST = 64;
    /** Keeps the tree to about 30 MB, however long the search. */
    private static final int MOST_NODES = 400_000;

    private final Decision<M> decision;
    private final Seat us;
    private final List<M> candidates;
    private final boolean secrets;
    private final SeededDice dice;
    private final Witness witness;
    private final Payoffs payoffs;
    private final Node[] roots;
    private final Node[] line = new Node[DEEPEST];
    private final int[] movers = new int[DEEPEST];
    private int iterations;
    private int depth;
    private int moves;
    private int nodes;
    private boolean luck;

    Search(Decision<M> decision, List<M> candidates, boolean secrets) {
        this.decision = decision;
        this.us = decision.seat();
        this.candidates = candidates;
        this.secrets = secrets;
        this.dice = SeededDice.from(decision.context());
        this.witness = new Witness(dice);
        this.payoffs = new Payoffs(decision.players());
        this.roots = new Node().children(candidates.size());
    }

    void iterate() {
        State<M> state = decision.sample();
        iterations++;
        depth = 0;
        moves = 0;
        if (secrets) {
            followOurMoves(state);
        } else {
            followAllMoves(state);
        }
        if (isPuzzle()) {
            playOut(state, witness);
            luck = !witness.take().isEmpty();
        } else {
            playOut(state, dice);
        }
        payoffs.settle(state.phase().outcome(), moves);
        for (int step = 0; step < depth; step++) {
            line[step].learn(payoffs.of(movers[step]));
        }
    }

    /** The most tried move. In a puzzle, where nothing can spoil a plan, the one that began the best playout. */
    M best() {
        Comparator<Node> merit = Comparator.comparingInt(Node::visits).thenComparingDouble(Node::mean);
        if (isPuzzle()) {
            merit = Comparator.comparingDouble(Node::best).thenComparing(merit);
        }
        return candidates.get(IntStream.range(0, roots.length)
                .boxed()
                .max(Comparator.comparing(index -> roots[index], merit))
                .orElseThrow());
    }

    private boolean isPuzzle() {
        return decision.players() == 1 && !secrets && !luck;
    }

    private void followAllMoves(State<M> state) {
        Seat seat = us;
        List<M> options = candidates;
        Node[] children = roots;
        while (true) {
            int index = select(children, seat);
            state.play(seat, options.get(index), witness);
            List<String> outcomes = witness.take();
            luck |= !outcomes.isEmpty();
            Node node = children[index];
            Seats acting = state.phase().acting();
            if (acting.isEmpty() || !canPass(node)) {
                return;
            }
            if (!outcomes.isEmpty()) {
                node = afterChance(node, outcomes);
                if (node.isLeaf() && isFull()) {
                    return;
                }
            }
            seat = acting.first();
            options = state.sensibleMoves(seat);
            nodes += node.isLeaf() ? options.size() : 0;
            children = node.children(options.size());
        }
    }

    private Node afterChance(Node node, List<String> outcomes) {
        return isFull() ? new Node() : node.branch(outcomes);
    }

    private void followOurMoves(State<M> state) {
        List<M> options = candidates;
        Node[] children = roots;
        while (true) {
            int index = select(children, us);
            state.play(us, options.get(index), dice);
            Node node = children[index];
            if (!canPass(node) || !playUntilOurTurn(state)) {
                return;
            }
            options = state.sensibleMoves(us);
            nodes += node.isLeaf() ? options.size() : 0;
            children = node.branches(options);
        }
    }

    private boolean playUntilOurTurn(State<M> state) {
        for (; moves < LONGEST_PLAYOUT; moves++) {
            Seats acting = state.phase().acting();
            if (acting.isEmpty() || acting.contains(us)) {
                return !acting.isEmpty();
            }
            playAtRandom(state, acting.first(), dice);
        }
        return false;
    }

    private void playOut(State<M> state, Context context) {
        int played = moves;
        for (; played < LONGEST_PLAYOUT; played++) {
            Seats acting = state.phase().acting();
            if (acting.isEmpty()) {
                break;
            }
            playAtRandom(state, acting.first(), context);
        }
        moves = played;
    }

    private void playAtRandom(State<M> state, Seat seat, Context context) {
        List<M> options = state.sensibleMoves(seat);
        state.play(seat, options.get(dice.choose(options.size())), context);
    }

    private boolean canPass(Node node) {
        return !node.isNew() && depth < DEEPEST && !(isFull() && node.isLeaf());
    }

    private boolean isFull() {
        return nodes > MOST_NODES;
    }

    /** Chooses a move and adds it to the line. */
    private int select(Node[] children, Seat mover) {
        int chosen = depth == 0 && iterations % SECOND_CHANCE == 0
                ? iterations / SECOND_CHANCE % children.length
                : mostPromising(children);
        line[depth] = children[chosen];
        movers[depth++] = mover.index();
        moves++;
        return chosen;
    }

    /** It looks from a random move onwards, so that ties favour none. */
    private int mostPromising(Node[] children) {
        double exploration = EXPLORATION * payoffs.spread();
        int index = dice.choose(children.length);
        int chosen = index;
        double highest = Double.NEGATIVE_INFINITY;
        for (int left = children.length; left > 0; left--) {
            double bound = children[index].offer(exploration);
            if (bound > highest) {
                highest = bound;
                chosen = index;
            }
            index = index + 1 < children.length ? index + 1 : 0;
        }
        return chosen;
    }
}

package org.parlour.engine.thinking;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;

/** The nodes of one search, and the line through them that the current iteration has followed. */
final class Tree {
    private static final int DEEPEST = 64;

    /** Keeps the tree to about 30 MB, however long the search. */
    private static final int MOST_NODES = 400_000;

    /** A branch costs its node, an entry in a map and its key. */
    private static final int BRANCH_NODES = 3;

    final SearchNode[] roots;

    /** For each step of the line: the node that was chosen, those that it was among, and who chose. */
    final SearchNode[] line = new SearchNode[DEEPEST];

    final SearchNode[][] siblings = new SearchNode[DEEPEST][];
    final int[] movers = new int[DEEPEST];
    int depth;
    int iterations;

    private final double[] priors;
    private final SeededDice dice;
    private final Deadline deadline;
    private int nodes;

    /** @param priors for each of our moves, its chance to be the best by a model, or 0 */
    Tree(double[] priors, SeededDice dice, Deadline deadline) {
        this.roots = new SearchNode().children(priors.length);
        this.priors = priors;
        this.dice = dice;
        this.deadline = deadline;
    }

    void beginIteration() {
        iterations++;
        depth = 0;
    }

    SearchNode follow(SearchNode[] children, int index, Seat mover) {
        siblings[depth] = children;
        line[depth] = children[index];
        movers[depth++] = mover.index();
        return children[index];
    }

    /**
     * The child with the highest bound, unless it is a proven loss. At the root a prior adds to the bound, less with each
     * visit (progressive bias). It looks from a random child onwards, so that ties favour none.
     */
    int mostPromising(SearchNode[] children, Seat mover, ToDoubleFunction<SearchNode> bounds) {
        int index = dice.choose(children.length);
        int chosen = index;
        double highest = Double.NEGATIVE_INFINITY;
        for (int left = children.length; left > 0; left--) {
            SearchNode child = children[index];
            double bound = bounds.applyAsDouble(child) + (depth == 0 ? priors[index] / (child.visits() + 1) : 0);
            if (child.proof != null && child.proof.worth(mover) < 0) {
                bound = -Double.MAX_VALUE;
            }
            if (bound > highest) {
                highest = bound;
                chosen = index;
            }
            index = index + 1 < children.length ? index + 1 : 0;
        }
        return chosen;
    }

    /** Whether the line may go on below the node. */
    boolean canPass(SearchNode node) {
        return !node.isNew() && depth < DEEPEST && !(isFull() && node.isLeaf());
    }

    boolean isFull() {
        return nodes > MOST_NODES * deadline.memory();
    }

    /** See {@link SearchNode#children}. */
    SearchNode[] children(SearchNode node, int moves) {
        nodes += node.isLeaf() ? moves : 0;
        return node.children(moves);
    }

    /** See {@link SearchNode#branches}. */
    SearchNode[] branches(SearchNode node, List<? extends Move> moves) {
        int before = node.width();
        SearchNode[] offered = node.branches(moves, !isFull());
        nodes += (node.width() - before) * BRANCH_NODES;
        return offered;
    }

    SearchNode afterChance(SearchNode node, List<String> outcomes) {
        int before = node.width();
        SearchNode next = isFull() ? new SearchNode() : node.branch(outcomes);
        nodes += (node.width() - before) * (BRANCH_NODES + outcomes.size());
        return next;
    }

    /** Credits each move of the line with what its seat was paid. */
    void backUp(Payoffs payoffs) {
        for (int step = 0; step < depth; step++) {
            line[step].learn(payoffs.of(movers[step]));
        }
    }

    /** The index of our best move by a measure, and of equals the most tried. */
    int best(ToDoubleFunction<SearchNode> measure) {
        Comparator<SearchNode> merit = Comparator.comparingDouble(measure)
                .thenComparingInt(SearchNode::visits)
                .thenComparingDouble(SearchNode::mean);
        return IntStream.range(0, roots.length)
                .boxed()
                .max(Comparator.comparing(index -> roots[index], merit))
                .orElseThrow();
    }
}

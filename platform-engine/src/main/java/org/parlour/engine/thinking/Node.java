package org.parlour.engine.thinking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;

/** A line of play in a search tree, and what its last move has paid the seat that made it. */
final class Node {
    private static final double[] ROOT_LOGS = IntStream.range(0, 4096)
            .mapToDouble(count -> Math.sqrt(Math.log(count)))
            .toArray();

    private int visits;
    /** How often the move could have been chosen: in a game with secrets, not in every sample. */
    private int offers;

    private double mean;
    private double best = Double.NEGATIVE_INFINITY;
    private double doubt;
    private Node @Nullable [] children;
    private @Nullable Map<Object, Node> branches;

    boolean isNew() {
        return visits == 0;
    }

    boolean isLeaf() {
        return children == null && branches == null;
    }

    /** The next nodes, where the line always leads to the same position and so to the same list of moves. */
    Node[] children(int moves) {
        if (children == null) {
            children = new Node[moves];
            for (int index = 0; index < moves; index++) {
                children[index] = new Node();
            }
        }
        return children;
    }

    /** The next nodes, where the moves differ from sample to sample. */
    Node[] branches(List<? extends Move> moves) {
        Node[] offered = new Node[moves.size()];
        for (int index = 0; index < offered.length; index++) {
            offered[index] = branch(moves.get(index));
        }
        return offered;
    }

    /** The node that follows a move, or a list of chance outcomes. */
    Node branch(Object key) {
        if (branches == null) {
            branches = new HashMap<>();
        }
        return branches.computeIfAbsent(key, unused -> new Node());
    }

    /** Counts an offer, and gives the move's upper confidence bound (UCB1). */
    double offer(double exploration) {
        offers++;
        if (isNew()) {
            return Double.POSITIVE_INFINITY;
        }
        double rootLog = offers < ROOT_LOGS.length ? ROOT_LOGS[offers] : Math.sqrt(Math.log(offers));
        return mean + exploration * rootLog * doubt;
    }

    void learn(double payoff) {
        visits++;
        double share = 1.0 / visits;
        mean += (payoff - mean) * share;
        doubt = Math.sqrt(share);
        if (payoff > best) {
            best = payoff;
        }
    }

    int visits() {
        return visits;
    }

    double mean() {
        return mean;
    }

    double best() {
        return best;
    }
}

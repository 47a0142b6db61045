package org.parlour.engine.thinking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;

/** A line of play in a search tree, and what its last move has paid the seat that made it. */
final class SearchNode {
    private static final double[] ROOT_LOGS = IntStream.range(0, 4096)
            .mapToDouble(count -> Math.sqrt(Math.log(count)))
            .toArray();

    /** After so many visits of its own, a move trusts them as much as what it learnt elsewhere. */
    private static final double SHARED_VISITS = 300;

    @Nullable
    Proof proof;

    Rave.@Nullable Mark mark;
    private int sharedVisits;
    private float sharedMean;
    private int visits;
    /** How often the move could have been chosen: in a game with secrets, not in every sample. */
    private int offers;

    private double mean;
    private double best = Double.NEGATIVE_INFINITY;
    private double doubt;
    private SearchNode @Nullable [] children;
    private @Nullable Map<Object, SearchNode> branches;

    boolean isNew() {
        return visits == 0;
    }

    boolean isLeaf() {
        return children == null && branches == null;
    }

    /** The next nodes, where the line always leads to the same position and so to the same list of moves. */
    SearchNode[] children(int moves) {
        if (children == null) {
            children = new SearchNode[moves];
            for (int index = 0; index < moves; index++) {
                children[index] = new SearchNode();
            }
        }
        return children;
    }

    /** The next nodes, where the moves differ from sample to sample. */
    SearchNode[] branches(List<? extends Move> moves, boolean mayGrow) {
        SearchNode[] offered = new SearchNode[moves.size()];
        for (int index = 0; index < offered.length; index++) {
            Move move = moves.get(index);
            offered[index] =
                    mayGrow || (branches != null && branches.containsKey(move)) ? branch(move) : new SearchNode();
        }
        return offered;
    }

    /** The node that follows a move, or a list of chance outcomes. */
    SearchNode branch(Object key) {
        if (branches == null) {
            branches = new HashMap<>();
        }
        return branches.computeIfAbsent(key, unused -> new SearchNode());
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

    /** The mean, drawn towards what the move paid when it came later, for as long as it has few visits. */
    double sharedMean() {
        double trust = SHARED_VISITS / (SHARED_VISITS + visits + visits * SHARED_VISITS / (sharedVisits + 1));
        return sharedVisits == 0 ? Double.POSITIVE_INFINITY : trust * sharedMean + (1 - trust) * mean;
    }

    void learnShared(double payoff) {
        sharedMean += (float) ((payoff - sharedMean) / ++sharedVisits);
    }

    /** How many branches it has. */
    int width() {
        return branches == null ? 0 : branches.size();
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

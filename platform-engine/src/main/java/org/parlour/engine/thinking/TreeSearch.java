package org.parlour.engine.thinking;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/**
 * Monte Carlo tree search for one decision. Each iteration takes a new sample, follows the tree as far as it goes, plays
 * on at random, and credits the end to the moves that it followed.
 *
 * <p>Without secrets, the tree holds every seat's moves and every chance outcome. With secrets it holds only our own
 * moves, and the others play at random. Every sample has our true hand and our pending move, so a rival who learned from
 * the samples would be reading both; and a line that branched on what others did or drew would let us read theirs.
 *
 * <p>Unless it is plain, it also proves wins and losses between two seats, plays out with {@link DecisiveMoves}, shares what
 * it learns of a move where there are many, holds a {@link Race} in a game with secrets, and ends a playout early if the game can evaluate it.
 */
final class TreeSearch<M extends Move> {
    private static final double EXPLORATION = 0.8;
    /** One iteration in so many takes our moves in turn, so that none is written off after a few unlucky playouts. */
    private static final int SECOND_CHANCE = 8;

    private static final int LONGEST_PLAYOUT = 5_000;
    private static final int DEEPEST = 64;
    /** Keeps the tree to about 30 MB, however long the search. */
    private static final int MOST_NODES = 400_000;

    /** A branch costs its node, an entry in a map and its key. */
    private static final int BRANCH_NODES = 3;

    /** With so many, each gets too few playouts of its own. */
    private static final int MANY_MOVES = 20;

    /** A game that evaluates is played out for so many moves. */
    private static final int HORIZON = 64;

    private static final double EVALUATED_EXPLORATION = 0.3;
    private static final double DECISIVE_EXPLORATION = 0.5;

    private final Decision<M> decision;
    private final boolean plain;
    private final boolean proves;
    private final Deadline deadline;
    private final @Nullable MoveMarks marks;
    private final @Nullable DecisiveMoves<M> decisive;
    private final @Nullable Race<M> race;
    private final Seat us;
    private final List<M> candidates;
    private final boolean secrets;
    private final SeededDice dice;
    private final SeededDice chance;
    private final RecordingDice recording;
    private final Payoffs payoffs;
    private final SearchNode[] roots;
    private final SearchNode[] line = new SearchNode[DEEPEST];
    private final int[] movers = new int[DEEPEST];

    /** Whether each move of the line drew no chance, so that what follows it proves something about it. */
    private final boolean[] isSure = new boolean[DEEPEST];

    private final SearchNode[][] siblings = new SearchNode[DEEPEST][];
    private double exploration;
    private int iterations;
    private int depth;
    private int moves;
    private int nodes;
    private boolean luck;

    TreeSearch(Decision<M> decision, List<M> candidates, boolean secrets, boolean plain, Deadline deadline) {
        this.plain = plain;
        this.deadline = deadline;
        this.proves = !plain && !secrets && decision.players() == 2;
        this.marks = proves && candidates.size() >= MANY_MOVES ? new MoveMarks(2) : null;
        this.decision = decision;
        this.us = decision.seat();
        this.candidates = candidates;
        this.secrets = secrets;
        this.dice = SeededDice.from(decision.context());
        this.recording = new RecordingDice(dice);
        // Trying each move of a playout on a copy would run a script's step again every time.
        this.decisive =
                proves && candidates.size() <= DecisiveMoves.FEW_MOVES && !(decision.sample() instanceof Scripted)
                        ? new DecisiveMoves<>(dice)
                        : null;
        this.race = !plain && secrets && candidates.size() <= Race.MOST_MOVES
                ? new Race<>(candidates.size(), decision.sample(), us, dice)
                : null;
        this.chance = race == null ? dice : race.chance;
        this.exploration = decisive == null ? EXPLORATION : DECISIVE_EXPLORATION;
        this.payoffs = new Payoffs(decision.players());
        this.roots = new SearchNode().children(candidates.size());
    }

    /** Gives the number of moves that it played. */
    int iterate() {
        State<M> state = race == null ? decision.sample() : race.deal();
        iterations++;
        depth = 0;
        moves = 0;
        if (secrets) {
            followOurMoves(state);
        } else {
            followAllMoves(state);
        }
        Proof proof = line[depth - 1].proof;
        if (proof == null) {
            finish(state);
        } else {
            payoffs.settle(Optional.of(proof.outcome()), proof.moves());
        }
        for (int step = 0; step < depth; step++) {
            line[step].learn(payoffs.of(movers[step]));
        }
        for (int step = depth - 1; step > 0 && line[step].proof != null && isSure[step - 1]; step--) {
            line[step - 1].proof = Proof.of(siblings[step], Seat.of(movers[step]));
        }
        if (sharesMoves()) {
            share();
        }
        if (race != null) {
            race.learn(payoffs.of(us.index()));
        }
        return moves;
    }

    /** Plays a sample out after the move, or after none, apart from the tree. Gives what that paid us. */
    double playOutAfter(Optional<M> move) {
        State<M> state = decision.sample();
        moves = 1;
        move.ifPresent(first -> state.play(us, first, chance));
        finish(state);
        return payoffs.of(us.index());
    }

    /** How many moves the latest playout had. */
    int length() {
        return moves;
    }

    private void finish(State<M> state) {
        if (isPuzzle()) {
            playOut(state, recording, LONGEST_PLAYOUT);
            luck = !recording.take().isEmpty();
        } else if (!plain && state instanceof Evaluable evaluable) {
            exploration = EVALUATED_EXPLORATION;
            playOut(state, chance, Math.max(moves, HORIZON));
            if (!state.phase().isOver()) {
                payoffs.estimate(evaluable);
                return;
            }
        } else {
            playOut(state, chance, LONGEST_PLAYOUT);
        }
        payoffs.settle(state.phase().outcome(), moves);
    }

    private void share() {
        for (int step = 0; step < depth; step++) {
            for (SearchNode sibling : siblings[step]) {
                if (sibling.mark != null && sibling.mark.iteration == iterations) {
                    sibling.learnShared(payoffs.of(movers[step]));
                }
            }
        }
    }

    private boolean sharesMoves() {
        return marks != null && !luck;
    }

    boolean isSolved() {
        return proves && Proof.of(roots, us) != null;
    }

    /** The most tried move. In a puzzle, where nothing can spoil a plan, the one that began the best playout. */
    M best() {
        if (race != null) {
            return candidates.get(race.leader());
        }
        Comparator<SearchNode> merit =
                Comparator.comparingInt(SearchNode::visits).thenComparingDouble(SearchNode::mean);
        if (proves) {
            merit = Comparator.<SearchNode>comparingDouble(node -> node.proof == null ? 0 : node.proof.worth(us))
                    .thenComparing(merit);
        } else if (isPuzzle()) {
            merit = Comparator.comparingDouble(SearchNode::best).thenComparing(merit);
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
        SearchNode[] children = roots;
        while (true) {
            if (marks != null && children[0].mark == null) {
                for (int each = 0; each < children.length; each++) {
                    children[each].mark = marks.of(seat, options.get(each));
                }
            }
            int index = select(children, seat);
            mark(seat, options.get(index));
            state.play(seat, options.get(index), recording);
            List<String> outcomes = recording.take();
            luck |= !outcomes.isEmpty();
            SearchNode node = children[index];
            Seats acting = state.phase().acting();
            isSure[depth - 1] = outcomes.isEmpty();
            if (proves && acting.isEmpty() && outcomes.isEmpty()) {
                node.proof = state.phase()
                        .outcome()
                        .filter(outcome -> outcome.result(us).isPresent())
                        .map(outcome -> new Proof(outcome, moves))
                        .orElse(null);
            }
            if (acting.isEmpty() || node.proof != null || !canPass(node)) {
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

    private SearchNode afterChance(SearchNode node, List<String> outcomes) {
        int before = node.width();
        SearchNode next = isFull() ? new SearchNode() : node.branch(outcomes);
        nodes += (node.width() - before) * (BRANCH_NODES + outcomes.size());
        return next;
    }

    private void followOurMoves(State<M> state) {
        List<M> options = candidates;
        SearchNode[] children = roots;
        while (true) {
            int index = select(children, us);
            state.play(us, options.get(index), chance);
            SearchNode node = children[index];
            if (!canPass(node) || !playUntilOurTurn(state)) {
                return;
            }
            options = state.sensibleMoves(us);
            int before = node.width();
            children = node.branches(options, !isFull());
            nodes += (node.width() - before) * BRANCH_NODES;
        }
    }

    private boolean playUntilOurTurn(State<M> state) {
        if (state instanceof Scripted script) {
            script.playWhile(
                    seat -> state.phase().acting().contains(us) ? null : pick(state, seat, LONGEST_PLAYOUT), chance);
        }
        for (; moves < LONGEST_PLAYOUT; moves++) {
            Seats acting = state.phase().acting();
            if (acting.isEmpty() || acting.contains(us)) {
                return !acting.isEmpty();
            }
            playAtRandom(state, acting.first(), chance);
        }
        return false;
    }

    private void playOut(State<M> state, Context context, int longest) {
        if (decisive != null) {
            decisive.beginPlayout();
        }
        if (state instanceof Scripted script) {
            script.playWhile(seat -> pick(state, seat, longest), context);
        }
        int played = moves;
        for (; played < longest; played++) {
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
        int index = dice.choose(options.size());
        M move = decisive == null ? options.get(index) : decisive.choose(state, seat, options, index);
        mark(seat, move);
        state.play(seat, move, context);
    }

    /** A move of a script's playout, or null once that is long enough. */
    private @Nullable M pick(State<M> state, Seat seat, int longest) {
        if (moves >= longest) {
            return null;
        }
        List<M> options = state.sensibleMoves(seat);
        M move = options.get(dice.choose(options.size()));
        mark(seat, move);
        moves++;
        return move;
    }

    private void mark(Seat seat, M move) {
        if (marks != null) {
            marks.of(seat, move).iteration = iterations;
        }
    }

    private boolean canPass(SearchNode node) {
        return !node.isNew() && depth < DEEPEST && !(isFull() && node.isLeaf());
    }

    private boolean isFull() {
        return nodes > MOST_NODES * deadline.memory();
    }

    /** Chooses a move and adds it to the line. */
    private int select(SearchNode[] children, Seat mover) {
        int chosen;
        if (depth == 0 && race != null) {
            chosen = race.next();
        } else if (depth == 0 && iterations % SECOND_CHANCE == 0 && !sharesMoves()) {
            chosen = iterations / SECOND_CHANCE % children.length;
        } else {
            chosen = mostPromising(children, mover);
        }
        siblings[depth] = children;
        line[depth] = children[chosen];
        movers[depth++] = mover.index();
        moves++;
        return chosen;
    }

    /** It looks from a random move onwards, so that ties favour none. */
    private int mostPromising(SearchNode[] children, Seat mover) {
        double scale = exploration * payoffs.spread();
        boolean shared = sharesMoves();
        int index = dice.choose(children.length);
        int chosen = index;
        double highest = Double.NEGATIVE_INFINITY;
        for (int left = children.length; left > 0; left--) {
            SearchNode child = children[index];
            double bound = shared ? child.sharedMean() : child.offer(scale);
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
}

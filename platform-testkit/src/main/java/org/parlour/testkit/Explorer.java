package org.parlour.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.step.StepRecorder;

/**
 * Chooses the moves of the checks' matches. It favours kinds of move that it has seldom played in a phase, and shuns
 * one that has always ended the match, so that a game with a "give up" is still played deeply.
 */
final class Explorer {
    private static final double WEIGHT_OF_AN_ENDING = 0.002;
    private static final Pattern PARTICULARS = Pattern.compile("\\d+| .*");

    private final Map<String, Integer> played = new HashMap<>();
    private final Set<String> wentOn = new HashSet<>();
    private final SplittableRandom random;
    private final Dice dice;

    Explorer(SplittableRandom random, Dice dice) {
        this.random = random;
        this.dice = dice;
    }

    /** Plays one step, or gives false at the end. */
    boolean play(MatchUnderTest match) {
        List<Seat> acting = match.acting();
        if (acting.isEmpty()) {
            return false;
        }
        Seat seat = match.anyMover(dice);
        String phase = match.phase().name();
        Map<String, List<Move>> kinds = new TreeMap<>();
        for (Move move : match.someMoves(seat, dice)) {
            kinds.computeIfAbsent(
                            phase + " " + PARTICULARS.matcher(move.text()).replaceAll(""), any -> new ArrayList<>())
                    .add(move);
        }
        // The least of such draws picks each kind in proportion to its weight.
        String kind = kinds.keySet().stream()
                .map(each -> Map.entry(each, -Math.log(random.nextDouble()) / weight(each)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        match.play(seat, dice.pick(Objects.requireNonNull(kinds.get(kind)), Move::text), new StepRecorder(dice, true));
        played.merge(kind, 1, Integer::sum);
        if (!match.phase().isOver()) {
            wentOn.add(kind);
        }
        return true;
    }

    private double weight(String kind) {
        int times = played.getOrDefault(kind, 0);
        return (times > 0 && !wentOn.contains(kind) ? WEIGHT_OF_AN_ENDING : 1) / Math.log(2 + times);
    }
}

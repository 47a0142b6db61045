package org.parlour.api.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.script.Change.Transfer;

/**
 * Undoes a step's transfers on a new deal, to find cards that the step could have begun with. Where the seat did not see
 * which card moved, it picks one, favouring those that let the seat's earlier sightings come true.
 */
final class Rewinder {
    /**
     * Where the cards were when the step began.
     *
     * @param moved for each observation that is a transfer, its card
     */
    @SuppressWarnings("ArrayRecordComponent") // It is not compared.
    record Past(Object[][] cards, @Nullable Object[] moved) {}

    /** A transfer, with its card if the seat can tell, and the cards that had been seen at its two ends before it. */
    private record Undo(
            int observation, Transfer transfer, List<Object> seenAtSource, List<Object> seenAtDestination) {}

    private final List<Store.Section> sections;
    private final int observationCount;
    private final Deque<Undo> latestFirst = new ArrayDeque<>();

    /** Only the sizes of the sections are read from the checkpoint. */
    Rewinder(List<Store.Section> sections, Object[][] checkpoint, List<Observation> observations) {
        this.sections = sections;
        this.observationCount = observations.size();
        Knowledge knowledge = new Knowledge(checkpoint);
        Map<Integer, List<Object>> seen = new HashMap<>();
        for (int index = 0; index < observations.size(); index++) {
            if (observations.get(index) instanceof Observation.Changed changed
                    && changed.seen() instanceof Transfer transfer) {
                Object card = knowledge.follow(transfer);
                List<Object> source = seen.computeIfAbsent(transfer.from(), section -> new ArrayList<>());
                List<Object> destination = seen.computeIfAbsent(transfer.to(), section -> new ArrayList<>());
                source.remove(card);
                latestFirst.addFirst(
                        new Undo(index, transfer.showing(card), List.copyOf(source), List.copyOf(destination)));
                if (card != null) {
                    destination.add(card);
                }
            }
        }
    }

    Past rewind(Object[][] dealt, Dice dice) {
        Map<Integer, List<Object>> changed = new HashMap<>();
        IntFunction<List<Object>> cardsOf =
                section -> changed.computeIfAbsent(section, any -> new ArrayList<>(Arrays.asList(dealt[section])));
        @Nullable Object[] moved = new Object[observationCount];
        for (Undo undo : latestFirst) {
            Transfer transfer = undo.transfer();
            List<Object> destination = cardsOf.apply(transfer.to());
            List<Object> source = transfer.from() == Transfer.NEW ? new ArrayList<>() : cardsOf.apply(transfer.from());
            Object card = destination.remove(
                    transfer.put() >= 0 ? transfer.put() : destination.indexOf(pick(undo, source, destination, dice)));
            source.add(transfer.taken() >= 0 ? transfer.taken() : source.size(), card);
            moved[undo.observation()] = card;
        }
        Object[][] cards = dealt.clone();
        changed.forEach((section, contents) -> {
            if (sections.get(section).mixed()) {
                contents.sort(Names::compare);
            }
            cards[section] = contents.toArray();
        });
        return new Past(cards, moved);
    }

    /** A card that was seen to move may have been forgotten since and dealt elsewhere. Another then takes its place. */
    private static Object pick(Undo undo, List<Object> source, List<Object> destination, Dice dice) {
        Object seen = undo.transfer().card();
        if (seen != null && destination.contains(seen)) {
            return seen;
        }
        List<Object> spare = without(destination, undo.seenAtDestination());
        List<Object> wanted = new ArrayList<>(spare);
        wanted.retainAll(
                undo.transfer().from() == Transfer.NEW
                        ? undo.transfer().options()
                        : without(undo.seenAtSource(), source));
        return dice.pick(!wanted.isEmpty() ? wanted : !spare.isEmpty() ? spare : destination, Names::word);
    }

    /** The cards, less one for each of the others. */
    static List<Object> without(List<?> cards, List<Object> others) {
        List<Object> left = new ArrayList<>(cards);
        others.forEach(left::remove);
        return left;
    }
}

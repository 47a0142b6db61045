package org.parlour.api.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seats;
import org.parlour.api.script.Change.Transfer;

/**
 * Every change to the cards so far, from which each viewer's knowledge is worked out when it is asked for. A playout
 * never asks, and so pays only for the list, which copies share.
 */
final class History {
    /** A change, with the number of moves that had been played. */
    private record Link(@Nullable Link earlier, Change change, int moves) {}

    /** A viewer's knowledge up to a link. It is never changed, so copies share it too. */
    private record Known(Knowledge knowledge, @Nullable Link upTo) {}

    final PublicAnswers publicAnswers;
    private final IntFunction<Knowledge> first;
    private @Nullable Link last;
    private Map<Integer, Known> known = Map.of();
    private int moves;

    /** The latest move in which the rules may have told a secret in words or numbers. */
    private int toldSecret = -1;

    /** Begins from what each viewer knows. */
    History(IntFunction<Knowledge> first, PublicAnswers publicAnswers) {
        this.publicAnswers = publicAnswers;
        this.first = first;
    }

    History(History original) {
        publicAnswers = new PublicAnswers(original.publicAnswers);
        first = original.first;
        last = original.last;
        known = original.known;
        moves = original.moves;
        toldSecret = original.toldSecret;
    }

    void beginMove(Driver.Answer answer) {
        publicAnswers.add(answer.seat(), answer.choice());
        moves++;
    }

    void add(Change change) {
        last = new Link(last, change, moves);
    }

    void noteToldSecret() {
        toldSecret = moves;
    }

    /** What the viewer knows now. The caller does not change it. */
    Knowledge of(int viewer) {
        Known before = known.get(viewer);
        if (before != null && isSame(before.upTo(), last)) {
            return before.knowledge();
        }
        Knowledge knowledge = new Knowledge(before == null ? first.apply(viewer) : before.knowledge());
        since(before == null ? null : before.upTo())
                .forEach(link -> knowledge.learn(link.change().seenBy(viewer)));
        known = new HashMap<>(known);
        known.put(viewer, new Known(knowledge, last));
        return knowledge;
    }

    /** Whether the last so many moves showed one of the seats something that it did not know. */
    boolean showedSecret(int count, Seats seats) {
        return toldSecret > moves - count
                || seats.toList().stream().anyMatch(seat -> showed(seat.index(), moves - count));
    }

    private boolean showed(int viewer, int afterMove) {
        Knowledge knowledge = new Knowledge(first.apply(viewer));
        for (Link link : since(null)) {
            Change seen = link.change().seenBy(viewer);
            if (link.moves() > afterMove
                    && (seen instanceof Change.Hint
                            || (seen instanceof Transfer transfer && knowledge.isNews(transfer)))) {
                return true;
            }
            knowledge.learn(seen);
        }
        return false;
    }

    private Deque<Link> since(@Nullable Link start) {
        Deque<Link> links = new ArrayDeque<>();
        for (Link link = last; link != null && !isSame(link, start); link = link.earlier()) {
            links.addFirst(link);
        }
        return links;
    }

    @SuppressWarnings("ReferenceEquality") // Equality of records would walk the whole list.
    private static boolean isSame(@Nullable Link one, @Nullable Link other) {
        return one == other;
    }
}

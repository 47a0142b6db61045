package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;

/** The answers and chance outcomes of the step that is under way, with a place in them for a run that reads them. */
final class Trail {
    private final List<Object> entries;
    private int next;

    Trail() {
        entries = new ArrayList<>();
    }

    Trail(Trail original) {
        entries = new ArrayList<>(original.entries);
    }

    void add(Object outcomeOrAnswer) {
        entries.add(outcomeOrAnswer);
        next = entries.size();
    }

    void rewind() {
        next = 0;
    }

    void clear() {
        entries.clear();
        next = 0;
    }

    boolean hasNext() {
        return next < entries.size();
    }

    int answers() {
        return (int) entries.stream().filter(Driver.Answer.class::isInstance).count();
    }

    int nextOutcome(int count) {
        if (hasNext() && entries.get(next++) instanceof Integer outcome && outcome < count) {
            return outcome;
        }
        throw differs();
    }

    Driver.Answer nextAnswer(Asking asking) {
        if (entries.get(next++) instanceof Driver.Answer answer && fits(answer, asking)) {
            return answer;
        }
        throw differs();
    }

    private static boolean fits(Driver.Answer answer, Asking asking) {
        if (!answer.question().equals(asking.phase.name()) || !asking.seats.contains(answer.seat())) {
            return false;
        }
        Offer before = answer.choice().offer;
        List<Offer> offers = asking.offers(answer.seat());
        if (before.widened) {
            offers.get(before.number).widen();
        }
        return before.number < offers.size() && offers.get(before.number).items.size() == before.items.size();
    }

    static IllegalStateException differs() {
        return new IllegalStateException("The step went another way when it was run again, as it is after each answer."
                + " Keep all that changes in a zone, a counter or a value, and take chance only from the script");
    }
}

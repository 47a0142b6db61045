package org.parlour.api.script;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** Drives a step in a match: silently through its trail, and from there on with the host's dice and log. */
final class PlayingDriver implements Driver {
    private final Trail trail;
    private final History history;
    private @Nullable Context context;

    PlayingDriver(Trail trail, History history) {
        this.trail = trail;
        this.history = history;
    }

    /** Gets ready for a run. With no context, the whole run is one that has been made before. */
    PlayingDriver from(@Nullable Context host) {
        context = host;
        trail.rewind();
        return this;
    }

    @Override
    public @Nullable Context host() {
        return trail.hasNext() ? null : context;
    }

    @Override
    public int roll(int count, IntFunction<String> name) {
        Context host = host();
        if (host == null) {
            return trail.nextOutcome(count);
        }
        int outcome = host.pick(count, name);
        trail.add(outcome);
        return outcome;
    }

    @Override
    public int draw(Object[] cards) {
        return roll(cards.length, index -> Names.word(cards[index]));
    }

    @Override
    public @Nullable Answer answer(Asking asking) {
        return trail.hasNext() ? trail.nextAnswer(asking) : null;
    }

    @Override
    public void record(Change change) {
        if (host() != null) {
            history.add(change);
        }
    }

    @Override
    public boolean heard() {
        Context host = host();
        return host != null && host.heard();
    }

    @Override
    public void tell(Seats audience, Text secret, Text others) {
        Context host = host();
        if (host != null) {
            host.tell(audience, secret, others);
        }
    }
}

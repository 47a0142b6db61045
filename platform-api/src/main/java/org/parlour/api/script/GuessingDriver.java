package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Dice;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.script.Change.Transfer;

/**
 * Drives a step on cards that were dealt again. It repeats the outcomes and answers that one seat knows, guesses the
 * others, and stops the run as soon as the seat could tell it from the real one.
 */
final class GuessingDriver implements Driver {
    /** What the rules may do with cards that are chosen in secret. A wrong guess only costs another try. */
    private enum Fate {
        LEAVE,
        STAY,
        UNKNOWN
    }

    /**
     * After so many tries, it is forgotten that a card which a rival was seen to choose had to be on offer. Two rivals who
     * could not follow suit may fit only one deal in millions.
     */
    private static final int STRICT_TRIES = 40;

    final Trail trail = new Trail();
    final List<Change> changes = new ArrayList<>();
    private final Seat seat;
    private final List<Observation> observations;
    private final @Nullable Object[] moved;
    private final Dice dice;
    private final int tries;
    private final Map<String, Fate> fates = new HashMap<>();

    /** The transfers that earlier guesses have accounted for. */
    private final BitSet claimed = new BitSet();

    private int next;
    private boolean failed;

    GuessingDriver(Seat seat, List<Observation> observations, Rewinder.Past past, int tries, Dice dice) {
        this.seat = seat;
        this.observations = observations;
        this.moved = past.moved();
        this.tries = tries;
        this.dice = dice;
    }

    /** Whether the seat has observed just what it did in the real step. */
    boolean succeeded() {
        return !failed && next == observations.size();
    }

    @Override
    public int roll(int count, IntFunction<String> name) {
        Observation.Rolled rolled = take(Observation.Rolled.class);
        require(rolled.count() == count);
        trail.add(rolled.outcome());
        return rolled.outcome();
    }

    @Override
    public int draw(Object[] cards) {
        require(next < observations.size());
        int planned = Arrays.asList(cards).indexOf(moved[next]);
        int index = planned >= 0 ? planned : dice.pick(cards.length, card -> Names.word(cards[card]));
        trail.add(index);
        return index;
    }

    @Override
    public @Nullable Answer answer(Asking asking) {
        require(take(Observation.Asked.class).equals(Observation.Asked.of(asking, seat)));
        if (next == observations.size()) {
            return null;
        }
        Observation.Answered real = take(Observation.Answered.class);
        Choice choice;
        if (real.made() != null) {
            choice = asking.findByText(real.seat(), real.made());
        } else {
            choice = real.words() == null
                    ? guess(asking, real)
                    : asking.find(real.seat(), real.verb(), real.words(), real.target());
        }
        require(choice != null);
        Answer answer = new Answer(asking.phase.name(), real.seat(), Objects.requireNonNull(choice));
        trail.add(answer);
        return answer;
    }

    private @Nullable Choice guess(Asking asking, Observation.Answered real) {
        List<Offer> offers = new ArrayList<>(asking.offers(real.seat()));
        offers.removeIf(offer -> !offer.verb.equals(real.verb())
                || (offer.targets == null) != (real.target() == null)
                || offer.items.size() < real.count());
        if (offers.isEmpty()) {
            return null;
        }
        Offer offer = dice.pick(offers, each -> each.verb);
        if (offer.compound != null) {
            return guessValue(offer, offer.compound);
        }
        if (tries >= STRICT_TRIES && offer.cards != null && isSeenToLeave(offer.cards.zone)) {
            offer.widen();
        }
        Fate fate = fates.computeIfAbsent(
                asking.phase.name(),
                name -> tries % 2 == 0 ? Fate.LEAVE : dice.pick(List.of(Fate.values()), Fate::name));
        List<Object> chosen = fate == Fate.LEAVE ? leaving(offer, real.count()) : new ArrayList<>();
        List<Object> left = Rewinder.without(
                offer.items, fate == Fate.STAY ? leaving(offer, offer.items.size() - real.count()) : chosen);
        while (chosen.size() < real.count()) {
            chosen.add(dice.draw(left, Names::word));
        }
        List<String> words = new ArrayList<>();
        chosen.forEach(card -> words.add(Names.word(card)));
        return offer.find(words, real.target());
    }

    /** A secret number or text is the thing that the next transfer brings in. */
    private @Nullable Choice guessValue(Offer offer, Compound<?> compound) {
        Object value = next < moved.length ? moved[next] : null;
        return value == null
                ? null
                : compound.read(offer.verb + " " + value).map(offer::made).orElse(null);
    }

    /** Whether the seat sees the next card that leaves the zone. */
    private boolean isSeenToLeave(Zone<?> zone) {
        for (Observation observation : observations.subList(next, observations.size())) {
            if (observation instanceof Observation.Changed changed
                    && changed.seen() instanceof Transfer transfer
                    && transfer.from() == zone.sections.middle) {
                return transfer.card() != null;
            }
        }
        return false;
    }

    /** Up to so many of the offer's things, which the transfers to come take from where they are. */
    private List<Object> leaving(Offer offer, int count) {
        int source = offer.cards == null ? Transfer.NEW : offer.cards.zone.sections.middle;
        List<Object> left = new ArrayList<>(offer.items);
        List<Object> leaving = new ArrayList<>();
        for (int index = claimed.nextClearBit(next);
                index < observations.size() && leaving.size() < count;
                index = claimed.nextClearBit(index + 1)) {
            Object card = moved[index];
            if (observations.get(index) instanceof Observation.Changed changed
                    && changed.seen() instanceof Transfer transfer
                    && transfer.from() == source
                    && card != null
                    && left.remove(card)) {
                leaving.add(card);
                claimed.set(index);
            }
        }
        return leaving;
    }

    /** Which card moved need not be the same: the seat may have forgotten, and where the cards end up is compared later. */
    @Override
    public void record(Change change) {
        require(faceless(take(Observation.Changed.class).seen()).equals(faceless(change)));
        changes.add(change);
    }

    private static Change faceless(Change change) {
        return change instanceof Transfer transfer ? transfer.showing(null) : change;
    }

    @Override
    public boolean heard() {
        return true;
    }

    @Override
    public void tell(Seats audience, Text secret, Text others) {
        Observation.heard(seat, audience, secret, others)
                .ifPresent(told -> require(take(Observation.Told.class).equals(told)));
    }

    private <T> T take(Class<T> kind) {
        require(next < observations.size() && kind.isInstance(observations.get(next)));
        return kind.cast(observations.get(next++));
    }

    private void require(boolean same) {
        if (!same) {
            failed = true;
            throw Runner.UNWIND;
        }
    }
}

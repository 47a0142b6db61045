package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.input.Limit;

/** What proves a seat besides the token that its person sat down with. It needs no rules, and goes when they lose the seat. */
public final class Credentials {
    /** How many changes each person may still add to a full journal. */
    private static final int RESERVE = 100;

    /**
     * One person's pin, and the tokens that it has added, the oldest first.
     *
     * @param lastPinHash of the pin that they set last, even if that is locked
     */
    public record Proofs(@Nullable String lastPinHash, boolean locked, List<String> tokenHashes) {
        public static final Proofs NONE = new Proofs(null, false, List.of());

        /** Of the pin, if it works. */
        public @Nullable String pinHash() {
            return locked ? null : lastPinHash;
        }

        public Proofs withPin(String hash) {
            return new Proofs(hash, false, tokenHashes);
        }

        private Proofs withTokens(Stream<String> hashes) {
            return new Proofs(lastPinHash, locked, hashes.toList());
        }
    }

    private final MatchState state;

    /** Both are by the hash of the person's first token, since seats can move. */
    private final Map<String, Proofs> proofs = new HashMap<>();

    private final Map<String, Integer> lateChanges = new HashMap<>();

    Credentials(MatchState state) {
        this.state = state;
    }

    /** Takes in the journal's next entry, once the seating has. */
    void apply(Entry entry) {
        if (entry instanceof Entry.PinSet set) {
            change(set.seat(), old -> old.withPin(set.pinHash()));
        } else if (entry instanceof Entry.PinLocked lock) {
            change(lock.seat(), old -> new Proofs(old.lastPinHash(), true, old.tokenHashes()));
        } else if (entry instanceof Entry.TokenAdded added) {
            change(
                    added.seat(),
                    old -> old.withTokens(Stream.concat(old.tokenHashes().stream(), Stream.of(added.tokenHash()))
                            .skip(Math.max(0, old.tokenHashes().size() + 1 - Limit.SEAT_TOKENS.most()))));
        } else if (entry instanceof Entry.TokensRevoked revoked) {
            change(
                    revoked.seat(),
                    old -> old.withTokens(old.tokenHashes().stream().filter(revoked.keptTokenHash()::equals)));
        }
        proofs.keySet()
                .removeIf(
                        person -> state.seating().seats().stream().noneMatch(seat -> person.equals(seat.tokenHash())));
    }

    /** The seat that a token holds. Hashes are compared, so the time taken says nothing of any token. */
    public Optional<Seat> seatOf(String tokenHash) {
        List<Occupant> seats = state.seating().seats();
        for (int index = 0; index < seats.size(); index++) {
            if (tokenHash.equals(seats.get(index).tokenHash())
                    || of(seats.get(index)).tokenHashes().contains(tokenHash)) {
                return Optional.of(Seat.of(index));
            }
        }
        return Optional.empty();
    }

    public Proofs of(Occupant person) {
        return proofs.getOrDefault(person.tokenHash(), Proofs.NONE);
    }

    /**
     * Gives a pin to the seat that a token holds. Somebody may have guessed the old pin, so a different one revokes the
     * tokens that it has added, except the asker's.
     *
     * @param isSamePin whether an older hash is of this very pin. Each has its own salt, so only the host can tell
     * @return the entries to store, which the state has taken in. So do the methods below
     */
    public List<Entry> setPin(String tokenHash, String pinHash, Predicate<String> isSamePin, Time time) {
        Seat seat = seatOf(tokenHash).orElseThrow();
        String old = of(state.seating().occupant(seat)).lastPinHash();
        List<Entry> entries = new ArrayList<>(List.of(new Entry.PinSet(seat.index(), pinHash)));
        if (old != null && !isSamePin.test(old)) {
            entries.add(new Entry.TokensRevoked(seat.index(), tokenHash));
        }
        return append(seat, entries, time);
    }

    /** Stops the seat's pin from working. */
    public List<Entry> lockPin(Seat seat, Time time) {
        return append(seat, List.of(new Entry.PinLocked(seat.index())), time);
    }

    /** Adds a token for somebody who has shown the seat's pin. */
    public List<Entry> recover(Seat seat, String tokenHash, Time time) {
        return append(seat, List.of(new Entry.TokenAdded(seat.index(), tokenHash, true)), time);
    }

    /** Gives somebody who has just sat down what they bring along. */
    public List<Entry> grant(Seat seat, Proofs brought, Time time) {
        List<Entry> entries = new ArrayList<>();
        Optional.ofNullable(brought.lastPinHash()).ifPresent(pin -> entries.add(new Entry.PinSet(seat.index(), pin)));
        if (brought.locked()) {
            entries.add(new Entry.PinLocked(seat.index()));
        }
        brought.tokenHashes().forEach(token -> entries.add(new Entry.TokenAdded(seat.index(), token, false)));
        return append(seat, entries, time);
    }

    /** A rival can fill the journal, and must not lock anybody out by that. */
    private List<Entry> append(Seat seat, List<Entry> entries, Time time) {
        if (lateChanges.getOrDefault(person(seat.index()), 0) >= RESERVE) {
            state.journal.requireRoom();
        }
        entries.forEach(entry -> state.apply(entry, time.now()));
        return entries;
    }

    private void change(int seat, UnaryOperator<Proofs> change) {
        proofs.put(person(seat), change.apply(proofs.getOrDefault(person(seat), Proofs.NONE)));
        if (state.journal.isFull()) {
            lateChanges.merge(person(seat), 1, Integer::sum);
        }
    }

    private String person(int seat) {
        return Objects.requireNonNull(state.seating().seats().get(seat).tokenHash());
    }
}

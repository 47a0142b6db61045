package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.input.Spelling;

/** What a journal says of who sits where, and of who is still to come. */
public final class SeatingState {
    private final Presence presence = new Presence();
    private final Admission admission;
    private final List<Occupant> seats;
    private final Set<Occupant> founders = new HashSet<>();
    private final Set<Occupant> awaited = new HashSet<>();
    private final long[] seatedAt;
    private final long absentSeconds;
    private Seats replaced = Seats.NONE;
    private @Nullable String invitation;
    private boolean lot;
    private boolean hasHadGuest;

    SeatingState(Entry.Created created, long at) {
        absentSeconds = created.pace().absentSeconds();
        admission = created.admission();
        invitation = admission.invitation();
        lot = admission.lot();
        seats = new ArrayList<>(created.seats());
        seats.stream().filter(Occupant::hasPerson).forEach(founders::add);
        founders.stream()
                .filter(person -> admission.awaited().contains(person.name()))
                .forEach(awaited::add);
        seatedAt = new long[seats.size()];
        Arrays.fill(seatedAt, at);
    }

    /** Takes in the journal's next entry, if it is about seats. */
    void apply(Entry entry, long at) {
        if (entry instanceof Entry.Seated seated) {
            Occupant before = seats.set(seated.seat(), seated.occupant());
            seatedAt[seated.seat()] = before.vacant() ? at : seatedAt[seated.seat()];
            replaced = replaced.without(Seat.of(seated.seat()));
            hasHadGuest |= seated.occupant().tokenHash() != null;
        } else if (entry instanceof Entry.Rearranged rearranged) {
            seats.clear();
            seats.addAll(rearranged.seats());
            Arrays.fill(seatedAt, at);
        } else if (entry instanceof Entry.Swapped swapped) {
            Collections.swap(seats, swapped.seat(), swapped.other());
            seatedAt[swapped.seat()] = at;
            seatedAt[swapped.other()] = at;
        } else if (entry instanceof Entry.Left left) {
            seats.set(left.seat(), seats.get(left.seat()).playedBy(left.bot()));
            Seat seat = Seat.of(left.seat());
            replaced = left.byChoice() ? replaced.without(seat) : replaced.with(seat);
        } else if (entry instanceof Entry.Returned returned) {
            seats.set(returned.seat(), seats.get(returned.seat()).playedBy(null));
            replaced = replaced.without(Seat.of(returned.seat()));
        } else if (entry instanceof Entry.Arrived arrived) {
            hasHadGuest |= awaited.size() < founders.size();
            awaited.remove(seats.get(arrived.seat()));
        } else if (entry instanceof Entry.LotChosen chosen) {
            lot = chosen.on();
        } else if (entry instanceof Entry.Reinvited reinvited) {
            invitation = reinvited.invitation();
        }
        awaited.retainAll(seats);
    }

    /** In seat order. The list follows the match. */
    public List<Occupant> seats() {
        return Collections.unmodifiableList(seats);
    }

    public Occupant occupant(Seat seat) {
        return seats.get(seat.index());
    }

    /** Whether a seat is still open, or kept for somebody who has not come. */
    public boolean isWaiting() {
        return !awaited.isEmpty() || seats.contains(Occupant.NOBODY);
    }

    /** Whether this is a room that nobody has joined, or a match of bots alone. */
    public boolean isUnused() {
        return !hasHadGuest && (isWaiting() || where(this::belongsToPerson).isEmpty());
    }

    public boolean isAwaited(Seat seat) {
        return isAwaited(occupant(seat));
    }

    boolean isAwaited(Occupant person) {
        return awaited.contains(person);
    }

    /** The seats that no bot plays. */
    public Seats people() {
        return where(seat -> occupant(seat).bot() == null);
    }

    /** Whether a person sat down in the seat, though a bot may be playing it for them. */
    boolean belongsToPerson(Seat seat) {
        return occupant(seat).tokenHash() != null || isFounder(seat);
    }

    private boolean isFounder(Seat seat) {
        return founders.contains(occupant(seat).playedBy(null));
    }

    /** Whether a bot plays the seat because the others found its person absent. */
    public boolean wasReplaced(Seat seat) {
        return replaced.contains(seat);
    }

    /** Who may arrange the waiting room: the people that it was made for and, if none of them is present, a guest. */
    public Seats hosts(Time time) {
        Seats seated = where(seat -> belongsToPerson(seat) && !isAwaited(seat));
        Seats hosts = where(seat -> seated.contains(seat) && isFounder(seat));
        Seats present = where(seat -> seated.contains(seat) && !isAbsent(seat, time));
        return present.isEmpty() || present.overlaps(hosts) ? hosts : hosts.with(present.first());
    }

    public Optional<String> invitation() {
        return Optional.ofNullable(invitation);
    }

    /** The name of one whom the match was made for, unless a host has changed the invitation by unseating somebody. */
    Optional<String> stillInvited(String tokenHash) {
        return founders.stream()
                .filter(person ->
                        tokenHash.equals(person.tokenHash()) && Objects.equals(invitation, admission.invitation()))
                .findAny()
                .map(Occupant::name);
    }

    public boolean drawsLots() {
        return lot;
    }

    public Presence presence() {
        return presence;
    }

    /** Whether the seat's person has not been heard from for too long. */
    public boolean isAbsent(Seat seat, Time time) {
        return occupant(seat).tokenHash() != null
                && presence.isAbsent(seat, seatedAt[seat.index()], absentSeconds, time);
    }

    void visit(Seat seat, Time time) {
        presence.visit(seat, seatedAt[seat.index()], time);
    }

    /** In which bots are named. */
    public Locale language() {
        return Locale.forLanguageTag(admission.language());
    }

    /** Of the options that the match was made with. The others have their defaults. */
    List<String> chosenKeys() {
        return admission.options().keySet().stream().map(Spelling::tidy).toList();
    }

    /** Of a seat that is taken. */
    String name(int index) {
        return Objects.requireNonNull(seats.get(index).name());
    }

    /** The seat of a player, in any case and spacing. */
    Seat seatOf(String player) {
        Seats named = where(seat -> player.equals(occupant(seat).name()));
        if (named.isEmpty()) {
            named = where(seat -> !occupant(seat).vacant()
                    && Spelling.tidy(name(seat.index())).equals(Spelling.tidy(player)));
        }
        if (named.isEmpty()) {
            List<String> names =
                    seats.stream().map(Occupant::name).filter(Objects::nonNull).toList();
            throw new Rejection(
                    Rejection.Kind.ILLEGAL,
                    "parlour.name.unknown",
                    Spelling.echo(player),
                    Spelling.advice(player, names));
        }
        return named.first();
    }

    public Seats where(Predicate<Seat> wanted) {
        Seats found = Seats.NONE;
        for (int index = 0; index < seats.size(); index++) {
            found = wanted.test(Seat.of(index)) ? found.with(Seat.of(index)) : found;
        }
        return found;
    }

    /** The kind of each bot that has a seat of its own, by its name. */
    Map<String, String> bots() {
        Map<String, String> bots = new LinkedHashMap<>();
        for (Seat seat : where(seat -> !belongsToPerson(seat) && !occupant(seat).vacant())) {
            bots.put(name(seat.index()), Objects.requireNonNull(occupant(seat).bot()));
        }
        return bots;
    }
}

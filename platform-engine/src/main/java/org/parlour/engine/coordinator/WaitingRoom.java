package org.parlour.engine.coordinator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.bots.Bots;

/** Fills, frees and removes seats before the start. The match starts when none is open or kept. */
final class WaitingRoom {
    private static final int INVITATION_BYTES = 16;

    private final LiveMatch live;
    private final SeatingState seating;
    private final Dice dice;

    WaitingRoom(LiveMatch live, Dice dice) {
        this.live = live;
        this.seating = live.state.seating();
        this.dice = dice;
    }

    void join(Command.Join join, Time time) {
        List<Occupant> seats = seating.seats();
        if (seats.stream().anyMatch(seat -> join.tokenHash().equals(seat.tokenHash()))) {
            return;
        }
        if (!seating.invitation().map(own -> isSame(own, join.invitation())).orElse(true)) {
            throw new Rejection(Rejection.Kind.FORBIDDEN, "parlour.room.private");
        }
        if (!seats.contains(Occupant.NOBODY)) {
            throw new Rejection(Rejection.Kind.FULL, "parlour.match.full");
        }
        Occupant guest = new Occupant(SeatNames.guestName(seats, join.name()), null, join.tokenHash());
        Seat open = Seat.of(seats.indexOf(Occupant.NOBODY));
        Long team = join.team();
        Seat seat = team == null ? open : placeIn(team).orElseThrow(() -> full(team));
        if (!seating.occupant(seat).vacant()) {
            live.swap(seat, open, time);
        }
        live.seat(seat.index(), guest, time);
    }

    /** Anyone may move to a team that has room. A host may move anyone, and to a full team too, whose last player makes way. */
    void moveToTeam(Seat asker, Action.MoveToTeam move, Time time) {
        requireWaiting();
        Seat seat = move.player() == null ? asker : seating.seatOf(move.player());
        if (!seat.equals(asker)) {
            requireHost(asker, time);
        }
        List<Seat> team = live.teams.seats(move.team(), seating.seats().size()).toList();
        if (team.contains(seat)) {
            return;
        }
        Optional<Seat> place = placeIn(move.team());
        if (place.isEmpty() && !seating.hosts(time).contains(asker)) {
            throw full(move.team());
        }
        live.swap(seat, place.orElse(team.get(team.size() - 1)), time);
    }

    /** The team's first open seat, or else its first bot's. */
    private Optional<Seat> placeIn(long team) {
        List<Seat> seats = live.teams.seats(team, seating.seats().size()).toList();
        return Stream.concat(
                        seats.stream().filter(seat -> seating.occupant(seat).vacant()),
                        seats.stream().filter(seat -> seating.occupant(seat).isBotsOwn()))
                .findFirst();
    }

    private Rejection full(long team) {
        return new Rejection(
                Rejection.Kind.FULL, live.match().words().message("parlour.room.team-full", Info.teamName((int) team)));
    }

    void rejoin(String tokenHash, Time time) {
        String name = seating.stillInvited(tokenHash)
                .filter(any -> seating.seats().contains(Occupant.NOBODY))
                .orElseThrow(() -> new Rejection(Rejection.Kind.FULL, "parlour.rematch.gone"));
        join(new Command.Join(name, tokenHash, seating.invitation().orElse(null)), time);
    }

    void arrive(Seat seat, Time time) {
        if (seating.isAwaited(seat)) {
            live.append(new Entry.Arrived(seat.index()), time);
        }
    }

    void seatBot(Seat host, Action.SeatBot action, Time time) {
        int index = target(host, action.target(), time).index();
        List<Occupant> seats = new ArrayList<>(seating.seats());
        seats.set(index, Occupant.NOBODY.playedBy(action.bot()));
        shutOut(seating.seats().get(index), time);
        live.seat(index, SeatNames.named(seats, seating.language()).get(index), time);
    }

    void remove(Seat host, Action.Target target, Time time) {
        Seat seat = target(host, target, time);
        List<Occupant> seats = seating.seats();
        Occupant removed = seating.occupant(seat);
        live.rearrange(live.teams.resized(seats, index -> index != seat.index(), seats.size() - 1), time);
        shutOut(removed, time);
    }

    /** Anyone may also free their own seat. */
    void free(Seat asker, String player, Time time) {
        requireWaiting();
        Seat seat = seating.seatOf(player).equals(asker) ? asker : target(asker, new Action.Target(player, null), time);
        if (!seat.equals(asker)) {
            shutOut(seating.occupant(seat), time);
        }
        live.seat(seat.index(), Occupant.NOBODY, time);
    }

    /** Whoever loses a seat to a host knows the invitation, so a private match gets a new one. */
    private void shutOut(Occupant unseated, Time time) {
        if (unseated.tokenHash() != null && seating.invitation().isPresent()) {
            byte[] secret = new byte[INVITATION_BYTES];
            for (int index = 0; index < secret.length; index++) {
                secret[index] = (byte) dice.roll(256);
            }
            live.append(
                    new Entry.Reinvited(Base64.getUrlEncoder().withoutPadding().encodeToString(secret)), time);
        }
    }

    void chooseLot(Seat host, boolean on, Time time) {
        requireHost(host, time);
        if (on != seating.drawsLots()) {
            live.append(new Entry.LotChosen(on), time);
        }
    }

    void start(Seat host, Time time) {
        requireHost(host, time);
        Seats staying = seating.where(seat -> !seating.occupant(seat).vacant() && !seating.isAwaited(seat));
        Info info = live.match().game().info();
        int size = Math.max(staying.size(), info.minPlayers());
        // Without teams the first empty seats stay where they are. With teams the bots go where players are lacking.
        for (int index = 0; info.teams() == 0 && staying.size() < size; index++) {
            staying = staying.with(Seat.of(index));
        }
        Seats kept = staying;
        List<Occupant> seats = live.teams.resized(seating.seats(), index -> kept.contains(Seat.of(index)), size);
        seats.replaceAll(
                seat -> seat.vacant() || seating.isAwaited(seat) ? Occupant.NOBODY.playedBy(Bots.USUAL) : seat);
        live.rearrange(SeatNames.named(seats, seating.language()), time);
    }

    /** After any command: draws the seats, if the match has just filled. */
    void settle(Time time) {
        if (seating.drawsLots() && !seating.isWaiting()) {
            live.append(new Entry.LotChosen(false), time);
            List<Occupant> bag = new ArrayList<>(seating.seats());
            List<Occupant> drawn = new ArrayList<>();
            while (!bag.isEmpty()) {
                drawn.add(dice.draw(bag, seat -> String.valueOf(seat.name())));
            }
            live.rearrange(drawn, time);
        }
    }

    /** The seat, if the host may give it away. */
    private Seat target(Seat host, Action.Target target, Time time) {
        requireHost(host, time);
        if (target.player() == null) {
            return target.seat() == null ? lastOpen() : unclaimed(target.seat());
        }
        Seat seat = seating.seatOf(target.player());
        if (seating.hosts(time).contains(seat)) {
            throw new Rejection(Rejection.Kind.FORBIDDEN, "parlour.room.host-stays", seating.name(seat.index()));
        }
        return seat;
    }

    private Seat lastOpen() {
        int open = seating.seats().lastIndexOf(Occupant.NOBODY);
        if (open < 0) {
            throw new Rejection(Rejection.Kind.FULL, "parlour.match.full");
        }
        return Seat.of(open);
    }

    /** A guest may have sat down since the host looked, and must not lose the seat by that. */
    private Seat unclaimed(long index) {
        Seats found = seating.where(
                seat -> seat.index() == index && (seating.occupant(seat).vacant() || seating.isAwaited(seat)));
        if (found.isEmpty()) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.room.taken");
        }
        return found.first();
    }

    private void requireHost(Seat seat, Time time) {
        requireWaiting();
        if (!seating.hosts(time).contains(seat)) {
            throw new Rejection(Rejection.Kind.FORBIDDEN, "parlour.room.not-host");
        }
    }

    private void requireWaiting() {
        if (!seating.isWaiting()) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.room.started");
        }
    }

    /** The time that it takes says nothing of how much was right. */
    private static boolean isSame(String own, @Nullable String shown) {
        return shown != null && MessageDigest.isEqual(own.getBytes(UTF_8), shown.getBytes(UTF_8));
    }
}

package org.parlour.server.match;

import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.parlour.api.Seat;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.Credentials.Proofs;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.server.problem.Code;
import org.parlour.server.store.WrongPins;

/** The ways to a seat: taking an open one, and getting one's own back with its pin. */
public final class SeatAccess {
    /** The person whose seat is asked for, by the hash of their first token, and the pin that they had then. */
    private record Claim(long match, String person, String pinHash) {
        Optional<Seat> seatIn(MatchState state) {
            return state.credentials()
                    .seatOf(person)
                    .filter(seat -> pinHash.equals(proofsOf(state, seat).pinHash()));
        }
    }

    /** A pin's new hash, and those of the seat's older hashes that are of the same pin. */
    private record NewPin(String hash, Set<String> sameAs) {
        static NewPin of(String pin, Set<String> oldHashes) {
            return new NewPin(
                    Pins.hash(pin),
                    oldHashes.stream().filter(old -> Pins.matches(pin, old)).collect(Collectors.toSet()));
        }
    }

    private final MatchRegistry matches;
    private final WrongPins wrongPins;
    private final InstantSource clock;
    private final Pins pins = new Pins();

    SeatAccess(MatchRegistry matches, WrongPins wrongPins, InstantSource clock) {
        this.matches = matches;
        this.wrongPins = wrongPins;
        this.clock = clock;
    }

    /** What each seat of a new match begins with, for its pin if it has one. */
    public CompletableFuture<List<Proofs>> proofs(List<Optional<String>> typed) {
        List<Optional<String>> chosen =
                typed.stream().map(pin -> pin.map(Pins::tidyNew)).toList();
        Supplier<List<Proofs>> hashing = () -> chosen.stream()
                .map(pin -> pin.map(Pins::hash).map(Proofs.NONE::withPin).orElse(Proofs.NONE))
                .toList();
        return chosen.stream().anyMatch(Optional::isPresent)
                ? pins.inTurn(hashing)
                : CompletableFuture.completedFuture(hashing.get());
    }

    /** Seats a guest, unless the token has a seat already. Either way the seat gets the pin. */
    public CompletableFuture<?> join(String id, Command.Join join, Optional<String> pin) {
        AtomicBoolean wasSeated = new AtomicBoolean();
        return proofs(List.of(pin))
                .thenCompose(proofs -> matches.change(id, transaction -> {
                    Credentials credentials = transaction.state().credentials();
                    wasSeated.set(credentials.seatOf(join.tokenHash()).isPresent());
                    if (!wasSeated.get()) {
                        transaction.handle(join);
                        transaction.add(credentials.grant(
                                credentials.seatOf(join.tokenHash()).orElseThrow(), proofs.get(0), transaction.time()));
                    }
                }))
                .thenCompose(joined -> wasSeated.get() && pin.isPresent()
                        ? setPin(id, join.tokenHash(), pin.get()).thenApply(done -> joined)
                        : CompletableFuture.completedFuture(joined));
    }

    /** Gives the viewer's seat another pin, here and in the rematches where the token holds a seat. */
    public CompletableFuture<?> setPin(String id, Viewer viewer, String pin) {
        return setPin(id, Objects.requireNonNull(viewer.tokenHash()), pin);
    }

    /** It reads the old hashes first, since comparing a pin with them is too slow for a match's loop. */
    private CompletableFuture<?> setPin(String id, String tokenHash, String typed) {
        Function<MatchState, Optional<Seat>> holder =
                state -> state.credentials().seatOf(tokenHash);
        Set<String> oldHashes = ConcurrentHashMap.newKeySet();
        BiConsumer<Transaction, Seat> readHash = (transaction, seat) -> Optional.ofNullable(
                        proofsOf(transaction.state(), seat).lastPinHash())
                .ifPresent(oldHashes::add);
        return withRematches(id, holder, readHash)
                .thenApply(seated -> Pins.tidyNew(typed))
                .thenCompose(pin -> pins.inTurn(() -> NewPin.of(pin, oldHashes)))
                .thenCompose(pin -> withRematches(
                        id,
                        holder,
                        (transaction, seat) -> transaction.add(transaction
                                .state()
                                .credentials()
                                .setPin(tokenHash, pin.hash(), pin.sameAs()::contains, transaction.time()))));
    }

    /** Gives one more token for the named player's seat, here and in the rematches that have the same pin. */
    public CompletableFuture<String> recover(String id, String name, String typed) {
        String pin = Pins.tidy(typed);
        String token = Tokens.token();
        return matches.with(id, session -> session.submit(transaction -> {}, match -> claim(match, name)))
                .thenCompose(claim -> pins.inTurn(() -> check(id, claim, pin)))
                .thenCompose(claim -> withRematches(
                        id,
                        claim::seatIn,
                        (transaction, seat) -> transaction.add(transaction
                                .state()
                                .credentials()
                                .recover(seat, Tokens.hash(token), transaction.time()))))
                .thenApply(done -> token);
    }

    void close() {
        pins.close();
    }

    private static Proofs proofsOf(MatchState state, Seat seat) {
        return state.credentials().of(state.seating().occupant(seat));
    }

    private static Claim claim(LoadedMatch match, String name) {
        Occupant person = match.state().seating().seats().stream()
                .filter(seat -> seat.tokenHash() != null
                        && Spelling.tidy(Objects.requireNonNull(seat.name())).equals(Spelling.tidy(name)))
                .findFirst()
                .orElseThrow(() -> Code.FORBIDDEN.because("pin.nobody", Spelling.echo(name)));
        String pinHash = match.state().credentials().of(person).pinHash();
        if (pinHash == null) {
            throw Code.FORBIDDEN.because("pin.none");
        }
        return new Claim(match.stored().head().number(), Objects.requireNonNull(person.tokenHash()), pinHash);
    }

    /** On one of the pins' threads, which may wait. */
    private Claim check(String id, Claim claim, String pin) {
        WrongPins.Guess guess = wrongPins.begin(claim.pinHash(), claim.match(), clock.millis());
        if (guess.verdict() == WrongPins.Verdict.NOT_NOW) {
            throw Code.MANY.because("pin.many", Limit.WRONG_PINS_AN_HOUR.notice());
        } else if (guess.verdict() == WrongPins.Verdict.NEVER) {
            throw Code.FORBIDDEN.because("pin.none");
        } else if (Pins.matches(pin, claim.pinHash())) {
            wrongPins.forgive(claim.pinHash(), guess);
            return claim;
        } else if (guess.verdict() == WrongPins.Verdict.LAST) {
            // The count alone keeps everyone out. This lets the holder see that the seat has no pin any more.
            withRematches(
                            id,
                            claim::seatIn,
                            (transaction, seat) -> transaction.add(
                                    transaction.state().credentials().lockPin(seat, transaction.time())))
                    .join();
        }
        throw Code.FORBIDDEN.because("pin.wrong");
    }

    /** Changes a seat, and then the same person's in each later match for as long as it can be found. */
    private CompletableFuture<?> withRematches(
            String id, Function<MatchState, Optional<Seat>> finder, BiConsumer<Transaction, Seat> change) {
        return matches.with(
                        id,
                        session -> session.submit(
                                transaction -> change.accept(
                                        transaction,
                                        finder.apply(transaction.state())
                                                .orElseThrow(() -> Code.FORBIDDEN.because("token.wrong"))),
                                match -> match.state().rematch()))
                .thenCompose(rematch -> rematch.map(
                                next -> withRematches(next, finder, change).handle((done, gone) -> true))
                        .orElse(CompletableFuture.completedFuture(true)));
    }
}

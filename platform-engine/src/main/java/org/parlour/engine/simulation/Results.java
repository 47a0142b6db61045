package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.text.Message;

/**
 * What happened in some games of a simulation. It takes the same memory however many, and callers cannot change it. It can be
 * serialised for another machine with the same release, and then keeps the numbers of faults but not the first of them.
 */
public final class Results implements Serializable {
    private final List<Standing> seats;
    private final List<Standing> bots;
    private final Distribution lengths = new Distribution();
    private final Tallies tallies = new Tallies();
    private final Choices choices = new Choices();
    final Variety variety = new Variety();
    private final Worth worth = new Worth();
    private final Arc arc = new Arc();
    private long games;
    private long moves;
    private long draws;
    private long unfinished;
    private long faults;
    private transient @Nullable Fault fault;
    private long botFaults;
    private long botFaultGame = Long.MAX_VALUE;
    private transient @Nullable Message botFault;

    Results(int players) {
        seats = standings(players);
        bots = standings(players);
    }

    /** These and the results of other games of the same simulation. The order makes no difference. */
    public Results plus(Results other) {
        if (other.seats.size() != seats.size()) {
            throw new IllegalArgumentException("The results are of different numbers of players");
        }
        Results both = new Results(seats.size());
        both.add(this);
        both.add(other);
        return both;
    }

    /** How many games were played, with those that were unfinished or had a fault. */
    public long games() {
        return games;
    }

    /** How many moves were played in all. */
    public long moves() {
        return moves;
    }

    /** How many games were drawn. */
    public long draws() {
        return draws;
    }

    /** How many games were stopped at the step limit. */
    public long unfinished() {
        return unfinished;
    }

    /** How each seat fared, in seat order. */
    public List<Standing> seats() {
        return seats;
    }

    /** How each bot fared, in the order in which they were given. */
    public List<Standing> bots() {
        return bots;
    }

    /** The number of moves in each finished game. */
    public Distribution lengths() {
        return lengths;
    }

    /** What the rules tagged and counted. */
    public Tallies tallies() {
        return tallies;
    }

    /** Which moves were open, and which were taken. */
    public Choices choices() {
        return choices;
    }

    /** What each kind of move is worth. */
    public Worth worth() {
        return worth;
    }

    /** How the lead went. */
    public Arc arc() {
        return arc;
    }

    /** How many of the games are evidence. It is fewer than all only if neither the dice nor the bots ever make one differ. */
    public long independentGames() {
        OptionalInt only = variety.onlyGames();
        return only.isPresent() ? only.getAsInt() : games;
    }

    /** Whether the other simulation began with the very same games, and came to the same wins and scores. */
    public boolean isSameAs(Results other) {
        Function<Standing, List<Object>> figures =
                seat -> List.of(seat.wins(), seat.scores().mean());
        return games == other.games
                && variety.fingerprint() == other.variety.fingerprint()
                && seats.stream()
                        .map(figures)
                        .toList()
                        .equals(other.seats.stream().map(figures).toList());
    }

    /** A count as a share of the games, with the interval that the independent ones allow. */
    public Estimate share(long count) {
        return games == 0 ? Estimate.share(0, 0) : Estimate.ofShare((double) count / games, independentGames());
    }

    /** How many games ended because the rules threw. */
    public long faults() {
        return faults;
    }

    /** The first of those. */
    public Optional<Fault> firstFault() {
        return Optional.ofNullable(fault);
    }

    /** How many times the default move was played because a bot threw, overran or chose an illegal move. */
    public long botFaults() {
        return botFaults;
    }

    /** What went wrong the first time. */
    public Optional<Message> firstBotFault() {
        return Optional.ofNullable(botFault);
    }

    void addFinished(Outcome outcome, int length, GameSpec spec, Observations seen) {
        Seats won = Seats.NONE;
        for (int index = 0; index < seats.size(); index++) {
            Seat seat = Seat.of(index);
            boolean wins = outcome.result(seat).orElse(Result.LOSS) == Result.WIN;
            OptionalInt score = outcome.score(seat);
            seats.get(index).add(wins, score);
            bots.get(spec.botIn(index)).add(wins, score);
            won = wins ? won.with(seat) : won;
        }
        draws += outcome.result(Seat.FIRST).orElse(Result.LOSS) == Result.DRAW ? 1 : 0;
        lengths.add(length);
        tallies.add(seen, won, seats.size());
        addGame(length);
    }

    void addUnfinished(int length) {
        unfinished++;
        addGame(length);
    }

    void addFault(Fault found, int length) {
        addFaultInReplay(found);
        addGame(length);
    }

    void addFaultInReplay(Fault found) {
        faults++;
        keepEarlier(found);
    }

    void addBotFault(long game, Message warning) {
        botFaults++;
        keepEarlier(game, warning);
    }

    void add(Results other) {
        for (int index = 0; index < seats.size(); index++) {
            seats.get(index).add(other.seats.get(index));
            bots.get(index).add(other.bots.get(index));
        }
        lengths.add(other.lengths);
        tallies.add(other.tallies);
        choices.add(other.choices);
        variety.add(other.variety);
        worth.add(other.worth);
        arc.add(other.arc);
        games += other.games;
        moves += other.moves;
        draws += other.draws;
        unfinished += other.unfinished;
        faults += other.faults;
        botFaults += other.botFaults;
        other.firstFault().ifPresent(this::keepEarlier);
        other.firstBotFault().ifPresent(warning -> keepEarlier(other.botFaultGame, warning));
    }

    private void addGame(int length) {
        games++;
        moves += length;
    }

    private void keepEarlier(Fault found) {
        if (fault == null || found.number() < fault.number()) {
            fault = found;
        }
    }

    private void keepEarlier(long game, Message warning) {
        if (game < botFaultGame) {
            botFaultGame = game;
            botFault = warning;
        }
    }

    private static List<Standing> standings(int players) {
        return List.of(Stream.generate(Standing::new).limit(players).toArray(Standing[]::new));
    }
}

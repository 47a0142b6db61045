package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Compound;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.Words;

/** A match under test. Unlike the engine's, it lets the checks at its state, and goes on from copies and samples. */
final class MatchUnderTest {
    /** What people type that a game's author may not have thought of. */
    private static final List<String> ODD_TEXTS = List.of("海洋", "İß", "{9}", "<b>", "7", "A b", "🎲", "pass", "%s\\");

    final Game game;
    final MatchConfig config;
    final Words words;
    final StepHistory history;
    private final Findings findings;
    private final State<Move> state;

    /** The seat whose draft is under way. No other seat sees such a position, or moves in it. */
    private Optional<Seat> drafter = Optional.empty();

    /** The moves that its earlier parts were chosen from. */
    private List<Move> earlierMoves = List.of();

    private MatchUnderTest(
            Game game, MatchConfig config, Words words, StepHistory history, Findings findings, State<Move> state) {
        this.game = game;
        this.config = config;
        this.words = words;
        this.history = history;
        this.findings = findings;
        this.state = state;
    }

    @SuppressWarnings("unchecked") // A state is only ever handed moves from its own list.
    static MatchUnderTest start(Game game, MatchConfig config, StepRecorder recorder, Findings findings) {
        StepHistory history = new StepHistory(game.info(), config, recorder);
        findings.enter(history);
        State<?> state = game.start(Settings.of(game, config.players(), config.options()), recorder);
        return new MatchUnderTest(
                game, config, Words.of(game).naming(config.names()), history, findings, (State<Move>) state);
    }

    /** The state, for one call. Asking for it tells the watchdog that the last call returned. */
    State<Move> state() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Findings.Abandoned();
        }
        findings.enter(history);
        return state;
    }

    Phase phase() {
        return state().phase();
    }

    List<Move> moves(Seat seat) {
        List<Move> moves = List.copyOf(state().moves(seat));
        if (moves.isEmpty() && phase().acting().contains(seat)) {
            throw findings.fatal("moves.none", MatchConfig.name(seat), phase().name());
        }
        return moves;
    }

    /** The listed moves and one of each compound move, and that again with odd text if it takes any. */
    List<Move> someMoves(Seat seat, Dice dice) {
        List<Move> moves = new ArrayList<>(moves(seat));
        for (Compound<Move> compound : state().compounds(seat)) {
            compound.sample(dice).ifPresent(move -> {
                moves.add(move);
                withOddText(compound, move, dice).ifPresent(moves::add);
            });
        }
        return moves;
    }

    private static Optional<Move> withOddText(Compound<Move> compound, Move move, Dice dice) {
        return compound.groups().stream()
                .filter(group -> group.kind() == Compound.Kind.TEXT)
                .flatMap(group -> group.items().stream()
                        .map(said -> group.word() + " " + said.text())
                        .filter(move.text()::contains)
                        .map(said -> move.text().replace(said, group.word() + " " + dice.pick(ODD_TEXTS, odd -> odd))))
                .flatMap(typed -> compound.read(typed).stream())
                .findFirst();
    }

    /** What a scene may carry for the seat: its moves, the items of its compounds, and other ways to draft the parts so far. */
    Stream<Move> offered(Seat seat) {
        Stream<Move> items = state().compounds(seat).stream()
                .flatMap(compound -> compound.groups().stream())
                .flatMap(group -> group.items().stream());
        return Stream.of(moves(seat).stream(), items, earlierMoves.stream()).flatMap(moves -> moves);
    }

    Optional<Seat> drafter() {
        return drafter;
    }

    Optional<Move> find(Seat seat, String text) {
        return moves(seat).stream()
                .filter(move -> move.text().equals(text))
                .findFirst()
                .or(() -> Compounds.find(state().compounds(seat), text));
    }

    /** The seats that must decide in a match that is not over. */
    List<Seat> acting() {
        Phase phase = phase();
        List<Seat> acting = phase.acting().toList();
        if (acting.isEmpty() != phase.isOver() || !config.seats().toList().containsAll(acting)) {
            throw findings.fatal("phase.acting", phase.name(), acting.toString());
        }
        return drafter.map(List::of).orElse(acting);
    }

    /** Those, and then the seats that are not waited for. */
    List<Seat> asked() {
        List<Seat> asked = new ArrayList<>(acting());
        for (Seat seat : drafter.isPresent() ? Seats.NONE : phase().optionalSeats()) {
            if (asked.isEmpty() || asked.contains(seat) || !config.seats().contains(seat)) {
                throw findings.fatal("phase.optional", phase().name(), MatchConfig.name(seat));
            }
            asked.add(seat);
        }
        return asked;
    }

    /** Any seat that has a move, in a match that is not over. Half the time it is one that must decide. */
    Seat anyMover(Dice dice) {
        boolean waitedFor = phase().optionalSeats().isEmpty() || dice.roll(2) == 1;
        List<Seat> movers = new ArrayList<>(waitedFor ? acting() : asked());
        movers.removeIf(seat -> !waitedFor && moves(seat).isEmpty());
        return dice.pick(movers, MatchConfig::name);
    }

    void play(Seat seat, Move move, StepRecorder recorder) {
        List<Move> offered = move.isDraftPart() ? offered(seat).toList() : List.of();
        history.add(seat, move, recorder, drafter.isPresent());
        state().play(seat, move, recorder);
        if (move.isDraftPart() && !recorder.chance().isEmpty()) {
            findings.add("draft.draws", Spelling.echo(move.text()));
        }
        drafter = Optional.of(seat).filter(any -> MoveParts.goesOn(state, seat, move, recorder));
        earlierMoves = drafter.isPresent() ? offered : List.of();
    }

    /** Plays any legal move for any seat, or gives false at the end. */
    boolean playAtRandom(Dice dice, StepRecorder recorder) {
        List<Seat> acting = acting();
        if (!acting.isEmpty()) {
            Seat seat = anyMover(dice);
            play(seat, dice.pick(someMoves(seat, dice), Move::text), recorder);
        }
        return !acting.isEmpty();
    }

    void playAhead(int steps, Dice dice) {
        int played = 0;
        while (played < steps && playAtRandom(dice, new StepRecorder(dice, true))) {
            played++;
        }
    }

    MatchUnderTest copy() {
        return with(history.fork(), state().copy());
    }

    MatchUnderTest sample(Seat seat, Dice dice) {
        // A script deals until a deal fits, and gives up by itself with a better reason than the recorder's limit.
        State<Move> sample = state().resample(seat, state instanceof Scripted ? dice : new StepRecorder(dice, false));
        return with(history.sampledFor(seat), sample);
    }

    private MatchUnderTest with(StepHistory otherHistory, State<Move> otherState) {
        MatchUnderTest other = new MatchUnderTest(game, config, words, otherHistory, findings, otherState);
        other.drafter = drafter;
        other.earlierMoves = earlierMoves;
        return other;
    }

    /** What the viewer was told in one step. */
    List<String> said(StepRecorder recorder, Seats viewer) {
        return recorder.lines().stream()
                .flatMap(line -> line.heardBy(viewer).stream())
                .map(words::say)
                .toList();
    }
}

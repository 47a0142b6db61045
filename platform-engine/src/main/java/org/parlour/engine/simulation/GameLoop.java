package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Limit;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.thinking.BotCall;
import org.parlour.engine.thinking.RandomBot;

/**
 * Plays a simulation's games, one at a time, and holds the latest. It does without a {@code Match}, whose log and record cost
 * many times what the rules do: moves are taken straight from the state.
 */
final class GameLoop {
    private static final long MOST_STEPS = Limit.STEPS.most();

    /** Stops a draft that never ends. */
    private static final long MOST_PARTS = 16 * MOST_STEPS;

    private static final long HASH_FACTOR = 0x100000001b3L;

    private final Game game;
    private final Settings settings;
    private final List<BotSpec> botSpecs;
    private final boolean allRandom;

    /** Takes the bots' choices and faults as they happen. */
    private final Results results;

    /** Null for a seat that plays at random, which needs no asking. */
    private final @Nullable Player[] players;

    private final Observations observations;

    /** Each move and each part of a draft, unless the game was played the quick way. */
    private final List<RecordRebuilder.Turn> turns = new ArrayList<>();

    /** Whether any player reads the log. */
    private boolean heard;

    private GameContext context;

    /** Null unless worth is measured. */
    private @Nullable RestrictedPlay restricted;

    private int steps;

    /** The steps and the parts of drafts. */
    private long parts;

    /** Whether the last move was a part of a draft, which its seat now goes on with. */
    private boolean drafting;

    GameLoop(Game game, Settings settings, List<BotSpec> botSpecs, Results results) {
        this.game = game;
        this.settings = settings;
        this.botSpecs = botSpecs;
        this.allRandom = botSpecs.stream().allMatch(BotSpec::isRandom);
        this.results = results;
        this.observations = new Observations(botSpecs.size());
        this.players = new Player[botSpecs.size()];
        this.context = new GameContext(new SeededDice(0), observations, false);
    }

    boolean isAllRandom() {
        return allRandom;
    }

    /** Makes new players for the next game. */
    void seatPlayers(GameSpec spec) {
        if (allRandom) {
            return;
        }
        for (int seat = 0; seat < players.length; seat++) {
            BotSpec botSpec = botSpecs.get(spec.botIn(seat));
            players[seat] = botSpec.isRandom() ? null : botSpec.players().get();
        }
        heard = Stream.of(players).anyMatch(MatchKnowledge.Reader.class::isInstance);
    }

    /**
     * Gives the phase at the end, or at the step limit.
     *
     * @param quick whether to keep no moves and count no choices, which only {@linkplain #isAllRandom random} bots allow
     */
    Phase play(GameSpec spec, boolean quick, @Nullable RestrictedPlay measured) {
        restricted = measured;
        steps = 0;
        parts = 0;
        drafting = false;
        turns.clear();
        observations.clear();
        context = new GameContext(spec.gameDice(), observations, heard);
        State<?> state = game.start(settings, context);
        SeededDice botDice = spec.botDice();
        Phase phase = quick ? playAtRandom(state, context, botDice) : state.phase();
        Phase last = phase.acting().isEmpty() ? phase : playOut(state, spec, botDice);
        if (heard) {
            last.outcome().ifPresent(outcome -> tellResult(outcome, spec));
        }
        return last;
    }

    int steps() {
        return steps;
    }

    List<RecordRebuilder.Turn> turns() {
        return turns;
    }

    Observations observations() {
        return observations;
    }

    /** Of the game's moves and dice. */
    long hash() {
        long hash = context.drawn();
        for (RecordRebuilder.Turn turn : turns) {
            hash = hash * HASH_FACTOR + turn.move().text().hashCode();
        }
        return hash;
    }

    MatchKnowledge knowledge(GameSpec spec, Seat seat) {
        List<String> names = new ArrayList<>();
        for (int each = 0; each < players.length; each++) {
            names.add(botSpecs.get(spec.botIn(each)).name());
        }
        return new MatchKnowledge(spec, game, settings.options(), names, context.heardSoFar(seat));
    }

    private void tellResult(Outcome outcome, GameSpec spec) {
        for (Seat seat : Seats.all(players.length)) {
            if (players[seat.index()] instanceof MatchKnowledge.Reader reader) {
                reader.hearResult(knowledge(spec, seat), seat, outcome);
            }
        }
    }

    /**
     * What {@link #playOut} does when there is no bot to ask and no move to keep, kept small for the JIT compiler. It
     * leaves the rest of the game to that once a seat is optional.
     */
    private <M extends Move> Phase playAtRandom(State<M> state, GameContext context, SeededDice botDice) {
        if (state instanceof Scripted script) {
            script.playWhile(seat -> isPlain(state.phase()) ? anyMove(state, seat, botDice) : null, context);
            return state.phase();
        }
        while (true) {
            Phase phase = state.phase();
            Seats acting = phase.acting();
            if (acting.isEmpty() || !isPlain(phase)) {
                return phase;
            }
            Seat seat = acting.first();
            state.play(seat, anyMove(state, seat, botDice), context);
        }
    }

    private boolean isPlain(Phase phase) {
        return steps < MOST_STEPS
                && parts++ < MOST_PARTS
                && phase.optionalSeats().isEmpty();
    }

    private <M extends Move> M anyMove(State<M> state, Seat seat, SeededDice botDice) {
        return counted(RandomBot.any(state.moves(seat), state.compounds(seat), botDice));
    }

    private <M extends Move> M counted(M move) {
        drafting = move.isDraftPart();
        steps += drafting ? 0 : 1;
        return move;
    }

    private <M extends Move> Phase playOut(State<M> state, GameSpec spec, SeededDice botDice) {
        while (!state.phase().acting().isEmpty() && steps < MOST_STEPS && parts++ < MOST_PARTS) {
            Phase phase = state.phase();
            boolean moved = !drafting
                    && !phase.optionalSeats().isEmpty()
                    && Playing.offerOutOfTurn(phase.optionalSeats(), botDice, seat -> move(state, seat, spec, botDice));
            if (!moved) {
                move(state, nextMover(phase.acting()), spec, botDice);
            }
        }
        return state.phase();
    }

    /** A seat that has begun a draft goes on with it. */
    private Seat nextMover(Seats acting) {
        Seat last = drafting && !turns.isEmpty() ? turns.get(turns.size() - 1).seat() : acting.first();
        return acting.contains(last) ? last : acting.first();
    }

    /** Gives false if the seat lets its chance go by. */
    private <M extends Move> boolean move(State<M> state, Seat seat, GameSpec spec, SeededDice botDice) {
        List<M> parts = choose(state, seat, null, spec, botDice);
        RestrictedPlay measured = restricted;
        // Asked again only now, so that the game is the same until the bar first matters.
        if (measured != null && parts.stream().anyMatch(part -> measured.bars(seat, part))) {
            parts = choose(state, seat, move -> measured.bars(seat, move), spec, botDice);
        }
        for (M part : parts) {
            if (measured == null || !measured.isBarring()) {
                count(state, seat, part, spec);
            }
            turns.add(new RecordRebuilder.Turn(seat, part));
            state.play(seat, counted(part), context);
        }
        return !parts.isEmpty();
    }

    private <M extends Move> void count(State<M> state, Seat seat, M part, GameSpec spec) {
        RestrictedPlay measured = restricted != null && restricted.measures(seat) ? restricted : null;
        if (spec.number() >= Choices.GAMES && measured == null) {
            return;
        }
        Set<String> open = Choices.open(state, seat, part);
        if (spec.number() < Choices.GAMES) {
            results.choices().add(state.moves(seat).size(), open, part.moveKind());
        }
        if (measured != null && (open.size() > 1 || !state.phase().acting().contains(seat))) {
            measured.note(open, part.moveKind());
        }
    }

    @SuppressWarnings("unchecked") // A bot's answer is made of the state's own moves.
    private <M extends Move> List<M> choose(
            State<M> state, Seat seat, @Nullable Predicate<Move> unwanted, GameSpec spec, SeededDice botDice) {
        Player player = allRandom ? null : players[seat.index()];
        boolean mustDecide = state.phase().acting().contains(seat);
        if (player == null && unwanted == null) {
            return mustDecide
                    ? List.of(RandomBot.any(state.moves(seat), state.compounds(seat), botDice))
                    : RandomBot.anyOrNone(state.moves(seat), state.compounds(seat), botDice)
                            .map(List::of)
                            .orElse(List.of());
        } else if (!mustDecide
                && state.moves(seat).isEmpty()
                && state.compounds(seat).isEmpty()) {
            return List.of();
        }
        StateDecision<M> question =
                new StateDecision<>(state.copy(), seat, knowledge(spec, seat), SeededDice.from(botDice));
        String kind = botSpecs.get(spec.botIn(seat.index())).kind();
        Optional<Move> fallback = mustDecide ? Optional.of(state.timeoutMove(seat)) : Optional.empty();
        BotCall.Result answer = new BotCall(
                        kind,
                        player == null ? new RandomBot() : player,
                        unwanted == null ? question : question.without(unwanted),
                        fallback)
                .here();
        answer.warning().ifPresent(warning -> results.addBotFault(spec.number(), warning));
        return (List<M>) answer.parts();
    }
}

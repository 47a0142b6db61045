package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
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
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Limit;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.thinking.BotCall;

/**
 * Plays games one after another on one thread. It does without a {@code Match}, whose log and record cost many times what
 * the rules do: moves are taken by their place in the legal list, and a {@link RecordRebuilder} is made only if it is wanted.
 */
final class GameRunner {
    private static final long MOST_STEPS = Limit.STEPS.most();

    private final Game game;
    private final Settings settings;
    private final List<BotSpec> botSpecs;
    private final boolean allRandom;
    private final boolean checks;
    private final Results results;
    /** Null for a seat that plays at random, which needs no asking. */
    private final @Nullable Player[] players;

    private final Observations observations;

    private int[] choices = new int[256];
    private int steps;

    /** The compound moves that were played, for which a choice is -1. */
    private final List<Move> unlisted = new ArrayList<>();

    GameRunner(Game game, Settings settings, List<BotSpec> botSpecs, boolean checks) {
        this.checks = checks;
        this.game = game;
        this.settings = settings;
        this.botSpecs = botSpecs;
        this.allRandom = botSpecs.stream().allMatch(BotSpec::isRandom);
        this.results = new Results(botSpecs.size());
        this.observations = new Observations(botSpecs.size());
        this.players = new Player[botSpecs.size()];
    }

    Results results() {
        return results;
    }

    void play(GameSpec spec, @Nullable Consumer<PlayedGame> listener) {
        boolean heard = !allRandom && seatPlayers(spec);
        steps = 0;
        unlisted.clear();
        observations.clear();
        MatchRecord record = null;
        try {
            GameContext context = new GameContext(spec.gameDice(), observations, heard);
            State<?> state = game.start(settings, context);
            Phase last = allRandom && spec.number() >= Choices.GAMES
                    ? playAtRandom(state, context, spec.botDice())
                    : playOut(state, context, spec);
            Optional<Outcome> outcome = last.acting().isEmpty()
                    ? Optional.of(last.outcome().orElseThrow(GameRunner::stuck))
                    : Optional.empty();
            if (listener != null) {
                record = rebuilder(spec).whole(checks);
            }
            if (outcome.isPresent()) {
                results.addFinished(outcome.get(), steps, spec, observations);
            } else {
                results.addUnfinished(steps);
            }
        } catch (Throwable e) {
            record = rebuilder(spec).upToFault();
            results.addFault(new Fault(spec.number(), e, record), steps);
        }
        if (listener != null && record != null) {
            listener.accept(new PlayedGame(spec.number(), record, observations.bySeat()));
        }
    }

    /** Says whether any of them reads the log. */
    private boolean seatPlayers(GameSpec spec) {
        for (int seat = 0; seat < players.length; seat++) {
            BotSpec botSpec = botSpecs.get(spec.botIn(seat));
            players[seat] = botSpec.isRandom() ? null : botSpec.players().get();
        }
        return Stream.of(players).anyMatch(MatchKnowledge.Reader.class::isInstance);
    }

    /** What {@link #playOut} does when there is no bot to ask and no move to count, kept small for the JIT compiler. */
    private <M extends Move> Phase playAtRandom(State<M> state, GameContext context, SeededDice botDice) {
        if (state instanceof Scripted script) {
            script.playWhile(
                    seat -> {
                        if (steps == MOST_STEPS) {
                            return null;
                        }
                        steps++;
                        List<M> moves = state.moves(seat);
                        return moves.get(botDice.choose(moves.size()));
                    },
                    context);
            return state.phase();
        }
        int played = 0;
        try {
            while (true) {
                Phase phase = state.phase();
                Seats acting = phase.acting();
                if (acting.isEmpty() || played == MOST_STEPS) {
                    return phase;
                }
                Seat seat = acting.first();
                List<M> moves = state.moves(seat);
                int choice = botDice.choose(moves.size());
                played++;
                state.play(seat, moves.get(choice), context);
            }
        } finally {
            steps = played;
        }
    }

    /** Gives the phase at the end, or at the step limit. */
    private <M extends Move> Phase playOut(State<M> state, GameContext context, GameSpec spec) {
        SeededDice botDice = spec.botDice();
        while (!state.phase().acting().isEmpty() && steps < MOST_STEPS) {
            Seat seat = state.phase().acting().first();
            List<M> moves = state.moves(seat);
            Player player = allRandom ? null : players[seat.index()];
            M move;
            if (player == null) {
                int choice = botDice.choose(moves.size());
                remember(choice);
                move = moves.get(choice);
            } else {
                // The list belongs to the state, and a bot's samples may share it.
                moves = List.copyOf(moves);
                move = remember(
                        ask(
                                player,
                                new StateDecision<>(
                                        state.copy(), seat, knowledge(spec, context, seat), SeededDice.from(botDice)),
                                state,
                                moves,
                                spec),
                        moves,
                        state,
                        seat);
            }
            if (spec.number() < Choices.GAMES) {
                results.choices().add(moves, move);
            }
            state.play(seat, move, context);
        }
        return state.phase();
    }

    private MatchKnowledge knowledge(GameSpec spec, GameContext context, Seat seat) {
        List<String> names = new ArrayList<>();
        for (int each = 0; each < players.length; each++) {
            names.add(botSpecs.get(spec.botIn(each)).name());
        }
        return new MatchKnowledge(spec, game, settings.options(), names, context.heardSoFar(seat));
    }

    private <M extends Move> Move ask(
            Player player, StateDecision<M> question, State<M> state, List<M> legal, GameSpec spec) {
        Seat seat = question.seat();
        String kind = botSpecs.get(spec.botIn(seat.index())).kind();
        BotCall.Result answer = new BotCall(kind, player, question, legal, state.timeoutMove(seat)).here();
        answer.warning().ifPresent(warning -> results.addBotFault(spec.number(), warning));
        return answer.move();
    }

    private <M extends Move> M remember(Move answer, List<M> listed, State<M> state, Seat seat) {
        int choice = listed.indexOf(answer);
        remember(choice);
        if (choice >= 0) {
            return listed.get(choice);
        }
        unlisted.add(answer);
        return Compounds.find(state.compounds(seat), answer.text()).orElseThrow();
    }

    private void remember(int choice) {
        if (steps == choices.length) {
            choices = Arrays.copyOf(choices, 2 * steps);
        }
        choices[steps++] = choice;
    }

    private RecordRebuilder rebuilder(GameSpec spec) {
        PrimitiveIterator.OfInt remembered = Arrays.stream(choices).iterator();
        // Random choices need not be kept, since the same dice make them again.
        IntUnaryOperator chooser = allRandom ? spec.botDice()::choose : count -> remembered.nextInt();
        return new RecordRebuilder(game, settings, botSpecs, spec, steps, chooser, unlisted.iterator());
    }

    private static IllegalStateException stuck() {
        return new IllegalStateException("No seat must decide, but the phase has no outcome");
    }
}

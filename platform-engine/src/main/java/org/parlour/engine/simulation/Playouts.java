package org.parlour.engine.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Limit;
import org.parlour.engine.playout.Question;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.thinking.Asking;

/**
 * Plays games one after another on one thread. It does without a {@code Match}, whose log and record cost many times what
 * the rules do: moves are taken by their place in the legal list, and a {@link Transcript} is made only if it is wanted.
 */
final class Playouts {
    private static final long MOST_STEPS = Limit.STEPS.most();

    private final Game game;
    private final Settings settings;
    private final List<Entrant> entrants;
    private final boolean allRandom;
    private final Results results;
    /** Null for a seat that plays at random, which needs no asking. */
    private final @Nullable Player[] players;

    private int[] choices = new int[256];
    private int steps;

    Playouts(Game game, Settings settings, List<Entrant> entrants) {
        this.game = game;
        this.settings = settings;
        this.entrants = entrants;
        this.allRandom = entrants.stream().allMatch(Entrant::isRandom);
        this.results = new Results(entrants.size());
        this.players = new Player[entrants.size()];
    }

    Results results() {
        return results;
    }

    void play(Lineup lineup, @Nullable Consumer<MatchRecord> records) {
        if (!allRandom) {
            seatPlayers(lineup);
        }
        steps = 0;
        MatchRecord record = null;
        try {
            SeededDice dice = lineup.gameDice();
            Optional<Outcome> outcome = playOut(game.start(settings, dice), dice, lineup);
            if (records != null) {
                record = transcript(lineup).whole();
            }
            if (outcome.isPresent()) {
                results.addFinished(outcome.get(), steps, lineup);
            } else {
                results.addUnfinished(steps);
            }
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            record = transcript(lineup).upToFault();
            results.addFault(new Fault(lineup.number(), e, record), steps);
        }
        if (records != null && record != null) {
            records.accept(record);
        }
    }

    private void seatPlayers(Lineup lineup) {
        for (int seat = 0; seat < players.length; seat++) {
            Entrant entrant = entrants.get(lineup.botIn(seat));
            players[seat] = entrant.isRandom() ? null : entrant.players().get();
        }
    }

    private <M extends Move> Optional<Outcome> playOut(State<M> state, SeededDice dice, Lineup lineup) {
        SeededDice botDice = lineup.botDice();
        for (Seats acting = state.phase().acting();
                !acting.isEmpty();
                acting = state.phase().acting()) {
            if (steps == MOST_STEPS) {
                return Optional.empty();
            }
            Seat seat = acting.first();
            List<M> moves = state.moves(seat);
            Player player = allRandom ? null : players[seat.index()];
            int choice;
            if (player == null) {
                choice = botDice.choose(moves.size());
            } else {
                // The list was only lent, and a bot's samples may share it.
                moves = List.copyOf(moves);
                choice = moves.indexOf(ask(player, state, seat, moves, SeededDice.from(botDice), lineup));
            }
            remember(choice);
            state.play(seat, moves.get(choice), dice);
        }
        return Optional.of(state.phase().outcome().orElseThrow(Playouts::stuck));
    }

    private <M extends Move> Move ask(
            Player player, State<M> state, Seat seat, List<M> legal, SeededDice botDice, Lineup lineup) {
        Question<M> question = new Question<>(state.copy(), seat, players.length, botDice);
        String kind = entrants.get(lineup.botIn(seat.index())).kind();
        Asking.Result answer = new Asking(kind, player, question, legal, state.timeoutMove(seat)).here();
        answer.warning().ifPresent(warning -> results.addBotFault(lineup.number(), warning));
        return answer.move();
    }

    private void remember(int choice) {
        if (steps == choices.length) {
            choices = Arrays.copyOf(choices, 2 * steps);
        }
        choices[steps++] = choice;
    }

    private Transcript transcript(Lineup lineup) {
        return new Transcript(game, settings, entrants, lineup, Arrays.copyOf(choices, steps));
    }

    private static IllegalStateException stuck() {
        return new IllegalStateException("No seat must decide, but the phase has no outcome");
    }
}

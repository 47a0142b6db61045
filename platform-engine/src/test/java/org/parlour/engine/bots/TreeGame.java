package org.parlour.engine.bots;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;

/**
 * A game written out as its tree. With secrets, a sample deals the whole tree again, so only its first decision may be
 * searched. A move whose text ends in "?" is not sensible.
 */
public record TreeGame(Info info, Function<Dice, Position> deal) implements Game {
    public record Position(Phase phase, List<Branch> branches) {}

    public record Branch(String text, Function<Dice, Position> next) implements Move {}

    public static TreeGame open(int players, Position start) {
        return new TreeGame(Info.of("tree", players, players), dice -> start);
    }

    public static TreeGame secret(int players, Function<Dice, Position> deal) {
        return new TreeGame(Info.of("tree", players, players).withSecrets(), deal);
    }

    public static Position ask(int seat, Branch... branches) {
        return new Position(Phase.turn(Seat.of(seat)), Arrays.asList(branches));
    }

    public static Branch move(String text, Position next) {
        return new Branch(text, dice -> next);
    }

    public static Branch roll(String text, Function<Dice, Position> next) {
        return new Branch(text, next);
    }

    public static Position end(Outcome outcome) {
        return new Position(Phase.over(outcome), List.of());
    }

    public static Position won(int seat) {
        return end(Outcome.win(Seat.of(seat)));
    }

    public static Position drawn() {
        return end(Outcome.draw());
    }

    public static Position forEver() {
        return ask(0, roll("again", dice -> forEver()));
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Walk(this, deal.apply(context));
    }

    private static final class Walk implements State<Move> {
        private final TreeGame game;
        private Position position;

        Walk(TreeGame game, Position position) {
            this.game = game;
            this.position = position;
        }

        @Override
        public Phase phase() {
            return position.phase;
        }

        @Override
        public List<Move> moves(Seat seat) {
            return position.branches.stream()
                    .map(branch -> Move.of(branch.text))
                    .toList();
        }

        @Override
        public List<Move> sensibleMoves(Seat seat) {
            return moves(seat).stream()
                    .filter(move -> !move.text().endsWith("?"))
                    .toList();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            position = position.branches.get(moves(seat).indexOf(move)).next.apply(context);
        }

        @Override
        public State<Move> copy() {
            return new Walk(game, position);
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            return game.info.hasSecrets() ? new Walk(game, game.deal.apply(dice)) : copy();
        }

        @Override
        public View view(Seats viewer) {
            return new View() {};
        }
    }
}

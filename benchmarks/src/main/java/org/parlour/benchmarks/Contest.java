package org.parlour.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.thinking.BotCall;

/** Games between one challenger, who takes each seat in turn, and copies of one rival. */
record Contest(Game game, int players) {
    /** Gives the move of the first seat that must decide. */
    interface Mover {
        String move(Match match, Dice dice);
    }

    static Contest of(String game, int players) {
        return new Contest(Games.named(game), players);
    }

    Mover bot(Bots bots, String kind) {
        return mover(bots.player(game, kind));
    }

    static Mover mover(Player player) {
        return (match, dice) -> {
            Decision<?> decision = match.decision(match.phase().acting().first(), dice);
            BotCall.Result answer = new BotCall("bot", player, decision, Optional.empty()).here();
            answer.warning().ifPresent(fault -> {
                throw new IllegalStateException(fault.in(Locale.ENGLISH));
            });
            return answer.text();
        };
    }

    /** The bot as it ships, with the model in the game's jar. */
    Mover bot(String kind) {
        return bot(Bots.builtIn(), kind);
    }

    /** The challenger's. A draw counts half. */
    Score score(Mover challenger, Mover rival, int games) {
        return Score.of(games, number -> points(number, Seat.of(number % players), challenger, rival));
    }

    /**
     * The challenger's score less the rival's in the same seat. It plays every seat of each deal, so that the luck of the roles
     * cancels out.
     */
    Score gain(Mover challenger, Mover rival, int deals) {
        Score challenged = Score.of(deals, deal -> overSeats(seat -> points(deal, seat, challenger, rival)));
        Score usual = Score.of(deals, deal -> {
            Outcome outcome = outcome(deal, mover -> rival);
            return overSeats(seat -> points(outcome, seat));
        });
        return challenged.times(players).minus(usual);
    }

    private double overSeats(ToDoubleFunction<Seat> points) {
        return Seats.all(players).toList().stream()
                .mapToDouble(points)
                .average()
                .orElseThrow();
    }

    private double points(int number, Seat seat, Mover challenger, Mover rival) {
        return points(outcome(number, mover -> mover.equals(seat) ? challenger : rival), seat);
    }

    Match start(int number) {
        return Match.of(game)
                .players(
                        IntStream.range(0, players).mapToObj(seat -> "P" + seat).toArray(String[]::new))
                .dice(Chance.seeded(number))
                .start();
    }

    private Outcome outcome(int number, Function<Seat, Mover> movers) {
        return play(number, movers).phase().outcome().orElseThrow();
    }

    /** The finished match. */
    Match play(int number, Function<Seat, Mover> movers) {
        Match match = start(number);
        Dice dice = Chance.seeded(-1L - number);
        while (!match.phase().isOver()) {
            Seat seat = match.phase().acting().first();
            List<? extends Move> legal = match.moves(seat);
            match.play(
                            seat,
                            legal.size() == 1
                                            && !legal.get(0).isDraftPart()
                                            && match.compounds(seat).isEmpty()
                                    ? legal.get(0).text()
                                    : movers.apply(seat).move(match, dice))
                    .ifPresent(refusal -> {
                        throw new IllegalStateException(refusal.toString());
                    });
        }
        return match;
    }

    private static double points(Outcome outcome, Seat seat) {
        return switch (outcome.result(seat).orElseThrow()) {
            case WIN -> 1;
            case DRAW -> 0.5;
            case LOSS -> 0;
        };
    }
}

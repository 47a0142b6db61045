package org.parlour.examples.kuhn;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;

/** What a rival who knows a bot's habits wins from it, worked out exactly from how often it makes each move. */
final class BestResponse {
    private static final List<String> CARDS = List.of("J", "Q", "K");

    private final Player bot;
    private final int samples;
    private final Dice dice = Chance.seeded(1);

    private BestResponse(Player bot, int samples) {
        this.bot = bot;
        this.samples = samples;
    }

    /** In chips a hand, on average over both seats. The bot is asked so many times in each situation. */
    static double against(String bot, int samples) {
        BestResponse response = new BestResponse(Bots.builtIn().player(new Kuhn(), bot), samples);
        double sum = 0;
        for (Seat rival : Seats.all(2)) {
            for (String card : CARDS) {
                Map<String, Double> odds = new TreeMap<>();
                CARDS.stream().filter(other -> !other.equals(card)).forEach(other -> odds.put(other, 0.5));
                sum += response.worth(rival, card, odds, List.of());
            }
        }
        return sum / 6;
    }

    /** The odds are those of each card that the bot may hold, times the chance that it has played so with it. */
    private double worth(Seat rival, String card, Map<String, Double> odds, List<String> moves) {
        Map<String, Match> deals = new TreeMap<>();
        odds.keySet()
                .forEach(held -> deals.put(
                        held, play(rival.equals(Seat.FIRST) ? List.of(card, held) : List.of(held, card), moves)));
        Match any = deals.values().iterator().next();
        if (any.phase().isOver()) {
            return odds.entrySet().stream()
                    .mapToDouble(held -> held.getValue() * chips(deals.get(held.getKey()), rival))
                    .sum();
        }
        Seat mover = any.phase().acting().first();
        DoubleStream worths = any.moves(mover).stream().map(Move::text).mapToDouble(move -> {
            Map<String, Double> after = new TreeMap<>(odds);
            if (!mover.equals(rival)) {
                deals.forEach(
                        (held, match) -> after.merge(held, share(match, mover, move), (was, share) -> was * share));
            }
            return worth(
                    rival,
                    card,
                    after,
                    Stream.concat(moves.stream(), Stream.of(move)).toList());
        });
        return mover.equals(rival) ? worths.max().orElseThrow() : worths.sum();
    }

    private double share(Match match, Seat seat, String move) {
        return IntStream.range(0, samples)
                        .filter(sample ->
                                bot.choose(match.decision(seat, dice)).text().equals(move))
                        .count()
                / (double) samples;
    }

    private static int chips(Match match, Seat seat) {
        return match.phase().outcome().orElseThrow().score(seat).orElseThrow();
    }

    private static Match play(List<String> cards, List<String> moves) {
        Match match = Match.of(new Kuhn())
                .players("Ann", "Bob")
                .dice(Chance.scripted(cards, Chance.seeded(1)))
                .start();
        moves.forEach(move -> match.play(match.phase().acting().first(), move));
        return match;
    }
}

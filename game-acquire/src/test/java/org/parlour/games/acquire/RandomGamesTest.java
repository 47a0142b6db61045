package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.games.acquire.AcquireView.Holding;
import org.parlour.games.acquire.AcquireView.Listing;
import org.parlour.games.acquire.Action.Word;
import org.parlour.testkit.Checks;

class RandomGamesTest {
    private static final int MOST_STEPS = 5000;

    @Test
    void passesTheChecksAtEachPlayerCountWithHiddenHoldings() {
        Checks.of(new Acquire()).option("holdings", "hidden").matches(5).run().requireSound();
    }

    private static LongStream seeds() {
        return LongStream.range(0, 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void tilesAndSharesAreConservedMoneyIsNeverNegativeAndTheGameEnds(long seed) {
        Dice dice = Chance.seeded(seed);
        Match match = start(seed);
        while (!match.phase().isOver()) {
            assertThat(match.steps().size()).isLessThan(MOST_STEPS);
            playAtRandom(match, dice, seed % 2 == 0);
            checkPieces((AcquireView) match.view(match.seats()));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4})
    void everySeatsSampleKeepsItsViewAndThePiecesAndCanBePlayedOn(long seed) {
        Dice dice = Chance.seeded(seed);
        Match match = start(seed);
        while (!match.phase().isOver()) {
            for (Seat seat : match.seats()) {
                State<?> sample = match.decision(seat, dice).sample();
                assertThat(sample.view(Seats.of(seat))).isEqualTo(match.view(Seats.of(seat)));
                assertThat(sample.moves(sample.phase().acting().first())).anyMatch(move -> move != Word.END);
                checkPieces((AcquireView) sample.view(match.seats()));
            }
            playAtRandom(match, dice, false);
        }
    }

    @Test
    void aMatchThatIsLeftInAnyKindOfDecisionResumesExactlyThere() {
        Set<String> left = new HashSet<>();
        for (long seed = 0; seed < 500 && left.size() < 7; seed++) {
            Dice dice = Chance.seeded(seed);
            for (Match match = start(seed); !match.phase().isOver(); playAtRandom(match, dice, true)) {
                if (left.add(match.phase().name())) {
                    Match resumed = Match.replay(new Acquire(), match.record(), dice);
                    assertThat(resumed.phase()).isEqualTo(match.phase());
                    assertThat(resumed.view(match.seats())).isEqualTo(match.view(match.seats()));
                }
            }
        }
        assertThat(left).containsExactlyInAnyOrder("place", "found", "survivor", "defunct", "trade", "sell", "buy");
    }

    static Match start(long seed) {
        String[] names = IntStream.range(0, 2 + (int) (seed % 5))
                .mapToObj(seat -> "P" + seat)
                .toArray(String[]::new);
        return Match.of(new Acquire()).players(names).dice(Chance.seeded(~seed)).start();
    }

    static void playAtRandom(Match match, Dice dice, boolean mayEnd) {
        Seat seat = match.phase().acting().first();
        List<Move> moves = match.moves(seat).stream()
                .filter(move -> mayEnd || move != Word.END)
                .toList();
        assertThat(match.play(seat, dice.pick(moves, Move::text).text())).isEmpty();
    }

    private static void checkPieces(AcquireView view) {
        List<Tile> seen = new ArrayList<>(view.discards());
        view.board().forEach(square -> seen.add(square.tile()));
        view.players().forEach(player -> player.rack().orElseThrow().forEach(held -> seen.add(held.tile())));
        assertThat(Set.copyOf(seen).size()).isEqualTo(seen.size()).isEqualTo(108 - view.bag());

        List<Holding> holdings = view.players().stream()
                .map(player -> player.holding().orElseThrow())
                .toList();
        assertThat(holdings.stream().mapToInt(Holding::money).min().orElseThrow())
                .isNotNegative();
        for (Listing listing : view.market()) {
            var piles = IntStream.concat(
                            IntStream.of(listing.stock()),
                            holdings.stream()
                                    .mapToInt(holding -> holding.shares().get(listing.chain())))
                    .summaryStatistics();
            assertThat(piles.getSum()).isEqualTo(25);
            assertThat(piles.getMin()).isNotNegative();
        }
    }
}

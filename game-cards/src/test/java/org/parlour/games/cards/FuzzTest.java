package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.host.records.Records;
import org.parlour.testkit.Checks;

class FuzzTest {
    /** Far more than 300 turns can hold. */
    private static final int MOST_STEPS = 50_000;

    /** The game, with a look at the pile, which no view shows. */
    private static final class Watched implements Game {
        private final Cards game = new Cards();
        private Rules rules;

        @Override
        public Info info() {
            return game.info();
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            Function<Setup, Script> watched = settings -> new Rules(settings) {
                @Override
                protected void setUp() {
                    rules = this;
                    super.setUp();
                }
            };
            return new ScriptedGame(info(), watched) {}.start(setup, context);
        }
    }

    @Test
    void passesTheChecks() {
        Checks.verify(new Cards());
    }

    @Test
    void randomGamesKeepEveryCardAndEnd() {
        for (long seed = 0; seed < 100; seed++) {
            fuzz(seed, Path.of("target", "fuzz"), FuzzTest::requireSound);
        }
    }

    @Test
    void aFailureTellsTheSeedAndTheLogAndSavesTheRecord(@TempDir Path folder) {
        assertThatThrownBy(() -> fuzz(
                        42, folder, (match, rules) -> assertThat(match.steps()).hasSizeLessThan(20)))
                .hasMessageContainingAll("Seed 42", "Turn 1:", "cards-42.json");
        assertThat(folder.resolve("cards-42.json")).content().contains("\"cards\"", "\"steps\"");
    }

    @Test
    void aMoveHasAReasonToBeRefusedExactlyWhenItIsNotLegal() {
        Match match = Moves.start(new Cards(), 5);
        Dice dice = Chance.seeded(5);
        List<String> all = Moves.all();
        while (!match.phase().isOver()) {
            Seat seat = match.phase().acting().first();
            State<?> state = match.decision(seat, dice).sample();
            List<String> legal = match.moves(seat).stream()
                    .map(move -> move.text().toLowerCase(Locale.ROOT))
                    .toList();
            assertThat(legal).allMatch(text -> state.refusal(seat, text).isEmpty());
            for (int tries = 0; tries < 100; tries++) {
                String text = dice.pick(all, Function.identity());
                assertThat(state.refusal(seat, text).isEmpty()).as(text).isEqualTo(legal.contains(text));
            }
            Moves.playAtRandom(match, dice);
        }
    }

    private static void fuzz(long seed, Path folder, BiConsumer<Match, Rules> check) {
        Watched game = new Watched();
        Match match = Moves.start(game, seed);
        Dice choices = Chance.seeded(~seed);
        try {
            check.accept(match, game.rules);
            while (!match.phase().isOver()) {
                Moves.playAtRandom(match, choices);
                check.accept(match, game.rules);
            }
        } catch (AssertionError | RuntimeException e) {
            Path file = folder.resolve("cards-" + seed + ".json");
            folder.toFile().mkdirs();
            Records.save(match.record(), file);
            String log = match.events(match.seats()).stream()
                    .map(event -> match.words().say(event.text()))
                    .collect(Collectors.joining("\n"));
            throw new AssertionError("Seed " + seed + " fails, and is saved in " + file + "\n" + log, e);
        }
    }

    private static void requireSound(Match match, Rules rules) {
        CardsView view = (CardsView) match.view(match.seats());
        List<Card> cards = new ArrayList<>(view.discards());
        cards.addAll(view.table());
        for (var player : view.players()) {
            cards.addAll(player.hand().orElseThrow());
            cards.addAll(player.tools());
            boolean dying = view.attack()
                            .filter(attack -> attack.target() == player.seat())
                            .isPresent()
                    && view.asked().orElseThrow().phase().equals("help");
            boolean down = dying || !player.alive();
            assertThat(player.health()).isBetween(down ? -1 : 1, down ? 0 : player.maxHealth());
        }
        cards.addAll(rules.pile.cards());
        cards.sort(Comparator.comparingInt(Card::index));
        assertThat(cards).isEqualTo(Deck.CARDS);
        assertThat(match.steps().size()).isLessThan(MOST_STEPS);
    }
}

package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

/** What the scene tells the seat that is asked, and nobody else. */
class HintTest {
    @Test
    void aQuestionSaysWhyExactlyWhenItHasOneAnswerAndOnlyToItsSeat() {
        Set<String> reasons = new HashSet<>();
        atEveryQuestion(match -> {
            Seat asked = match.phase().acting().first();
            String hint = hint(match, Seats.of(asked), Locale.ENGLISH);
            if (match.moves(asked).size() == 1) {
                reasons.add(match.phase().name() + ": " + hint.split("\\. ", -1)[0]);
            } else {
                assertThat(hint).matches("|You have \\d health.*|To give a card away.*");
            }
            assertThat(hint(match, Seats.NONE, Locale.ENGLISH)).isEmpty();
            for (Seat other : match.seats().without(asked)) {
                assertThat(hint(match, Seats.of(other), Locale.ENGLISH)).isEmpty();
            }
        });

        assertThat(reasons)
                .containsExactlyInAnyOrder(
                        "action: You have no cards",
                        "action: None of your cards can be played now",
                        "exchange: You have no cards",
                        "discard: Your cards are all the same",
                        "escape: You have no Escape",
                        "help: You have no Peach",
                        "help: You have no Peach or Wine");
    }

    @Test
    void wineIsMissedOnlyByTheOneWhoIsDying() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-7S wine-3S")
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, "attack-8S");

        assertThat(hints(rig.play("play attack-7S cao-cao")))
                .containsExactly(
                        "You have no Escape. You have 1 health. If you pass, you will be dying",
                        "你没有闪。你有 1 点体力，放弃就会濒死");
        assertThat(hints(rig.play("pass"))).containsExactly("You have no Peach", "你没有桃");
        assertThat(hints(rig.play("pass"))).containsExactly("You have no Peach or Wine", "你没有桃或酒");
    }

    @Test
    void liuBeiIsToldThatChoosingAPlayerGivesTheCardAndTheButtonsSayWhichIsWhich() {
        Rig rig = turnOf(LIU_BEI).health(LIU_BEI, 2).hand(LIU_BEI, "peach-3H").dead(ZHANG_FEI, SUN_QUAN);
        Match match = rig.game.match();

        assertThat(hints(rig))
                .containsExactly("To give a card away, choose it and then a player", "先选一张牌，再选一名玩家，即可把牌交给对方");
        assertThat(match.moves(Seat.FIRST))
                .map(move -> match.words().say(move.label()))
                .containsExactly("Play Peach ♥3", "Give Peach ♥3 to Cao Cao", "Give Peach ♥3 to Lu Meng", "Done");
        assertThat(match.moves(Seat.FIRST))
                .map(move -> match.words().in(Locale.CHINESE).say(move.label()))
                .containsExactly("使用桃♥3", "将桃♥3交给曹操", "将桃♥3交给吕蒙", "结束");
    }

    @Test
    void everyMoveThatNamesACardIsOnThatCardDiscardsAndExchangesToo() {
        Set<Verb> seen = new HashSet<>();
        atEveryQuestion(match -> {
            Seat asked = match.phase().acting().first();
            var cards = parts(match, Seats.of(asked)).stream()
                    .filter(Hand.class::isInstance)
                    .flatMap(part -> ((Hand) part).cards().stream())
                    .toList();
            List<CardsMove> moves = ((CardsView) match.view(Seats.of(asked))).moves();
            assertThat(moves)
                    .map(Move::text)
                    .isEqualTo(match.moves(asked).stream().map(Move::text).toList());
            for (CardsMove move : moves) {
                if (move.card().isPresent()) {
                    seen.add(move.verb());
                    assertThat(cards)
                            .filteredOn(card -> card.moves().contains(move))
                            .isNotEmpty()
                            .allMatch(card ->
                                    card.id().startsWith(move.card().get().text()));
                }
            }
        });

        assertThat(seen).containsExactlyInAnyOrder(Verb.PLAY, Verb.GIVE, Verb.EXCHANGE, Verb.TAKE, Verb.DISCARD);
    }

    private static void atEveryQuestion(Consumer<Match> check) {
        for (long seed = 0; seed < 10; seed++) {
            Dice dice = Chance.seeded(~seed);
            Match match = Moves.start(new Cards(), seed);
            while (!match.phase().isOver()) {
                check.accept(match);
                Moves.playAtRandom(match, dice);
            }
        }
    }

    /** What the asked seat is told, in English and in Chinese. */
    private static List<String> hints(Rig rig) {
        Match match = rig.game.match();
        Seats asked = match.phase().acting();
        return List.of(hint(match, asked, Locale.ENGLISH), hint(match, asked, Locale.CHINESE));
    }

    private static String hint(Match match, Seats viewer, Locale language) {
        return parts(match, viewer).stream()
                .filter(part -> part instanceof Note note && note.isHint())
                .map(part -> match.words().in(language).say(((Note) part).text()))
                .collect(Collectors.joining("\n"));
    }

    private static List<Part> parts(Match match, Seats viewer) {
        return ((CardsView) match.view(viewer)).scene().parts();
    }
}

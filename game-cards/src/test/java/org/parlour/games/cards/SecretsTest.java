package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.cards;
import static org.parlour.games.cards.Rig.turnOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Dice;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.testkit.Scenario;

class SecretsTest {
    private static final Seats ANN = Seats.of(Seat.FIRST);

    @Test
    void twinMatchesLookTheSameToWhoeverCannotSeeTheDifference() {
        Rig one = twin(Rig.ROLES, "escape-2H", "peach-3H", "attack-2C attack-3C");
        Rig other = twin("king,rebel,spy,loyalist,rebel", "wealth-7H", "capture-6S", "wine-9S escape-KH");
        Seat zhangFei = Seat.of(1);
        assertThat(received(one, Seats.of(zhangFei))).isNotEqualTo(received(other, Seats.of(zhangFei)));
        for (String move :
                List.of("play attack-7S cao-cao", "pass", "pass", "pass", "play peach-QD", "take attack-7S", "done")) {
            assertThat(Moves.all().stream().map(text -> refusal(one, text)).toList())
                    .isEqualTo(Moves.all().stream()
                            .map(text -> refusal(other, text))
                            .toList());
            one.play(move);
            other.play(move);
            assertThat(received(one, ANN)).isEqualTo(received(other, ANN));
            assertThat(received(one, Seats.NONE)).isEqualTo(received(other, Seats.NONE));
            assertThat(sample(one, LIU_BEI, 7)).isEqualTo(sample(other, LIU_BEI, 7));
        }
    }

    @Test
    void aGiftIsSeenByGiverAndReceiverOnly() {
        Rig one = turnOf(LIU_BEI).hand(LIU_BEI, "peach-3H wine-3S").play("give peach-3H cao-cao");
        Rig other = turnOf(LIU_BEI).hand(LIU_BEI, "peach-3H wine-3S").play("give wine-3S cao-cao");
        assertThat(one.game.log("Ann"))
                .isEqualTo(one.game.log("Cy"))
                .containsExactly("Liu Bei gives Peach ♥3 to Cao Cao");
        assertThat(one.game.log("Eve")).containsExactly("Liu Bei gives a card to Cao Cao");
        assertThat(received(one, Seats.of(Seat.of(4)))).isEqualTo(received(other, Seats.of(Seat.of(4))));
        assertThat(sample(one, LU_MENG, 3)).isEqualTo(sample(other, LU_MENG, 3));
    }

    @Test
    void aListOfRolesIsAsSecretAsTheRoles() {
        List<Match> twins = Stream.of(Rig.ROLES, "king,spy,rebel,loyalist,rebel")
                .map(roles -> Scenario.scenario(new Cards())
                        .players(Rig.NAMES)
                        .option("roles", roles)
                        .match())
                .toList();
        assertThat(twins.get(0).view(ANN)).isEqualTo(twins.get(1).view(ANN));
        assertThat(twins.get(0).decision(Seat.FIRST, Chance.seeded(1)).sample().view(Seats.all(5)))
                .isEqualTo(twins.get(1)
                        .decision(Seat.FIRST, Chance.seeded(1))
                        .sample()
                        .view(Seats.all(5)));
        assertThat(twins.get(0).events(ANN)).isEqualTo(twins.get(1).events(ANN));
        assertThat(new Cards().info().options())
                .filteredOn(Option::isSecret)
                .map(Option::key)
                .containsExactly("roles");
    }

    @Test
    void samplesKeepLiuBeisGiftsForHimAlone() {
        Rig rig = turnOf(LIU_BEI)
                .hand(LIU_BEI, "peach-3H")
                .hand(CAO_CAO, "wine-3S")
                .play("give peach-3H cao-cao");
        assertThat(guesses(rig, LIU_BEI, CAO_CAO))
                .allMatch(hand -> hand.containsAll(cards("peach-3H")))
                .anyMatch(hand -> !hand.containsAll(cards("wine-3S")));
        assertThat(guesses(rig, LU_MENG, CAO_CAO)).anyMatch(hand -> !hand.containsAll(cards("peach-3H")));
    }

    @Test
    void samplesKeepTheAttackThatCaoCaoTookUntilItsLikeIsSeenToLeave() {
        Rig rig = turnOf(ZHANG_FEI)
                .hand(ZHANG_FEI, "attack-8S")
                .hand(CAO_CAO, "attack-8S")
                .play("play attack-8S cao-cao", "pass", "take attack-8S");
        assertThat(guesses(rig, SUN_QUAN, CAO_CAO)).allMatch(hand -> hand.containsAll(cards("attack-8S")));
        rig.play("done", "play attack-8S liu-bei");
        assertThat(guesses(rig, SUN_QUAN, CAO_CAO)).anyMatch(hand -> !hand.containsAll(cards("attack-8S")));
    }

    @Test
    void samplesKeepWhatAReshuffleShowed() {
        Rig rig = turnOf(LIU_BEI)
                .piles("", "wine-3S wine-9S wine-3C wine-9C wine-9D", LU_MENG)
                .play("done");
        for (int seed = 0; seed < 50; seed++) {
            CardsView sample = sample(rig, CAO_CAO, seed);
            List<Card> pile = new ArrayList<>(Deck.CARDS);
            sample.players().forEach(player -> player.hand().orElseThrow().forEach(pile::remove));
            assertThat(pile).hasSize(3).allMatch(card -> card.kind() == Kind.WINE);
        }
    }

    @Test
    void samplesKeepTheKingTheDeadAndOnesOwnRoleAndTryAllTheRest() {
        Rig rig = turnOf(LIU_BEI).dead(CAO_CAO);
        assertThat(IntStream.range(0, 50)
                        .mapToObj(seed -> sample(rig, ZHANG_FEI, seed).players().stream()
                                .map(player -> player.role().orElseThrow().word())
                                .collect(Collectors.joining(","))))
                .containsOnly("king,loyalist,rebel,rebel,spy", "king,loyalist,rebel,spy,rebel");
    }

    @Test
    void aSampleOfASampleIsTheSampleOfTheTruthAtAnyPointOfAGame() {
        for (int seed = 0; seed < 10; seed++) {
            Match match = Moves.start(new Cards(), seed);
            Dice dice = Chance.seeded(seed);
            while (!match.phase().isOver()) {
                Seat seat = match.phase().acting().first();
                State<?> sample = match.decision(seat, Chance.seeded(1)).sample();
                State<?> twin = match.decision(seat, dice).sample();
                assertThat(twin.view(Seats.of(seat))).isEqualTo(match.view(Seats.of(seat)));
                assertThat(twin.resample(seat, Chance.seeded(1)).view(match.seats()))
                        .isEqualTo(sample.view(match.seats()));
                Moves.playAtRandom(match, dice);
            }
        }
    }

    @Test
    void liuBeisSamplesKeepTheAttackThatCaoCaoTookToo() {
        Rig rig = turnOf(ZHANG_FEI).hand(ZHANG_FEI, "attack-7S").play("play attack-7S cao-cao", "take attack-7S");

        assertThat(guesses(rig, LIU_BEI, CAO_CAO)).containsOnly(cards("attack-7S"));
    }

    /** Liu Bei, the king, is about to bring Cao Cao down, in a match whose secrets are these. */
    private static Rig twin(String roles, String caoCao, String sunQuan, String draws) {
        return new Rig(LIU_BEI, roles)
                .hand(LIU_BEI, "attack-7S")
                .health(CAO_CAO, 1)
                .hand(CAO_CAO, caoCao)
                .hand(SUN_QUAN, sunQuan)
                .hand(LU_MENG, "peach-QD")
                .dice(draws);
    }

    private static List<Object> received(Rig rig, Seats viewer) {
        Match match = rig.game.match();
        CardsView view = (CardsView) match.view(viewer);
        return List.of(
                view,
                view.scene(),
                match.events(viewer),
                match.phase().prompt(),
                viewer.toList().stream().map(match::moves).toList());
    }

    private static Optional<Text> refusal(Rig rig, String text) {
        return rig.state().phase().acting().equals(ANN) ? rig.state().refusal(Seat.FIRST, text) : Optional.empty();
    }

    /** All that there is to see of one of the viewer's samples. */
    private static CardsView sample(Rig rig, Hero viewer, int seed) {
        return (CardsView)
                rig.state().resample(Rig.seat(viewer), Chance.seeded(seed)).view(Seats.all(5));
    }

    private static List<List<Card>> guesses(Rig rig, Hero viewer, Hero holder) {
        return IntStream.range(0, 50)
                .mapToObj(seed -> sample(rig, viewer, seed)
                        .players()
                        .get(Rig.seat(holder).index())
                        .hand()
                        .orElseThrow())
                .toList();
    }
}

package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.Match;
import org.parlour.engine.text.InputException;
import org.parlour.testkit.Scenario;

class SetupTest {
    private final Scenario game = Scenario.scenario(new Cards()).players(Rig.NAMES);

    @Test
    void rolesAndCharactersArePickedFromTheFirstSeatButCardsAreDealtFromTheKing() {
        game.dice("spy", "rebel", "rebel", "king", "loyalist")
                .dice("lu-meng", "liu-bei", "zhang-fei", "sun-quan", "cao-cao")
                .dice("peach-3H", "peach-4H", "peach-6H", "peach-7H", "wine-3S", "wine-9S", "wine-3C", "wine-9C");
        var players = game.view(CardsView.class).players();
        assertThat(players)
                .map(player -> player.role().orElseThrow().word())
                .containsExactly("spy", "rebel", "rebel", "king", "loyalist");
        assertThat(players.get(4).character()).isEqualTo(Hero.CAO_CAO);
        assertThat(players).map(CardsView.PlayerView::health).containsExactly(4, 4, 4, 5, 4);
        assertThat(players.get(3).hand().orElseThrow()).hasSize(6).containsAll(Rig.cards("peach-3H peach-7H"));
        assertThat(players.get(4).hand()).contains(Rig.cards("wine-3S wine-9S wine-3C wine-9C"));
        assertThat(game.match().record().chance()).hasSize(5 + 5 + 20 + 2);
        assertThat(game.acting()).containsExactly("Dee");
    }

    @ParameterizedTest
    @CsvSource({"ATTACK,30", "ESCAPE,15", "PEACH,8", "WINE,5", "PEACHGARDEN,1", "WEALTH,4", "CAPTURE,3", "STARVATION,2"
    })
    void theDeckHasSoManyOfEachKind(Kind kind, int count) {
        assertThat(Deck.CARDS)
                .hasSize(68)
                .filteredOn(card -> card.kind() == kind)
                .hasSize(count);
    }

    @Test
    void everyCardInThePileIsOneOutcome() {
        List<String> outcomes = new ArrayList<>();
        Match.of(new Cards())
                .players(Rig.NAMES)
                .option("roles", Rig.ROLES)
                .option("characters", Rig.HEROES)
                .dice((count, name) -> {
                    if (outcomes.isEmpty()) {
                        IntStream.range(0, count).mapToObj(name).forEach(outcomes::add);
                    }
                    return 0;
                })
                .start();
        assertThat(outcomes)
                .containsExactlyInAnyOrderElementsOf(
                        Deck.CARDS.stream().map(Card::text).toList());
    }

    @Test
    void listsMayBeTypedLoosely() {
        game.option("roles", " Spy, SPY ，rebel、king,loyalist");
        assertThat(game.view(CardsView.class).roles())
                .containsExactly(Role.KING, Role.LOYALIST, Role.REBEL, Role.SPY, Role.SPY);
        assertThat(game.acting()).containsExactly("Dee");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            roles      | king,king,rebel,rebel,spy      | exactly one king, not 2
            roles      | spy,spy,rebel,rebel,spy        | exactly one king, not 0
            roles      | king,spy,spy,loyalist,loyalist | at least one rebel
            roles      | king,rebel                     | five words, one for each seat, not 2
            roles      | king,rebel,spy,spy,queen       | no word "queen"
            characters | liu-bei,liu-bei,cao-cao,sun-quan,lu-meng | liu-bei twice
            max-turns  | 10001                          | from 1 to 10000
            """)
    void badOptionsAreRefused(String key, String value, String reason) {
        assertThatThrownBy(() -> game.option(key, value).match())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
    }
}

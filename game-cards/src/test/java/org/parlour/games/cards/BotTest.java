package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.cards.Hero.CAO_CAO;
import static org.parlour.games.cards.Hero.LIU_BEI;
import static org.parlour.games.cards.Hero.LU_MENG;
import static org.parlour.games.cards.Hero.SUN_QUAN;
import static org.parlour.games.cards.Hero.ZHANG_FEI;
import static org.parlour.games.cards.Rig.turnOf;

import org.junit.jupiter.api.Test;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;

class BotTest {
    @Test
    void aLoyalistSavesTheKingAndARebelDoesNot() {
        Rig rig = turnOf(SUN_QUAN)
                .health(LIU_BEI, 1)
                .hand(SUN_QUAN, "attack-7S peach-3H")
                .hand(ZHANG_FEI, "peach-4H");
        assertThat(advice(rig)).isEqualTo("play attack-7S liu-bei");
        assertThat(advice(rig.play("play attack-7S liu-bei"))).isEqualTo("pass");
        assertThat(advice(rig.play("pass"))).isEqualTo("play peach-4H");
    }

    @Test
    void theKingStrikesBackAtWhoeverAttackedHim() {
        Rig rig = turnOf(LU_MENG)
                .hand(LU_MENG, "attack-7S")
                .dice("attack-2C escape-2H")
                .play("play attack-7S liu-bei", "done");
        assertThat(advice(rig)).isEqualTo("play attack-2C lu-meng");
    }

    @Test
    void theSpySparesTheKingUntilTheyAreAlone() {
        assertThat(advice(turnOf(LU_MENG).hand(LU_MENG, "attack-7S").health(LIU_BEI, 1)))
                .doesNotContain("liu-bei");
        assertThat(advice(turnOf(LU_MENG)
                        .hand(LU_MENG, "attack-7S")
                        .health(LIU_BEI, 1)
                        .dead(ZHANG_FEI, CAO_CAO, SUN_QUAN)))
                .isEqualTo("play attack-7S liu-bei");
    }

    @Test
    void inWholeGamesALoyalistNeverHarmsTheKingAndAlwaysHelpsHim() {
        int rescues = 0;
        // In few games does the king need help while the loyalist has a peach, so play on until one does.
        for (int seed = 0; seed < (rescues == 0 ? 200 : 10); seed++) {
            Match match = Match.of(new Cards())
                    .players(Rig.NAMES)
                    .option("roles", Rig.ROLES)
                    .option("characters", Rig.HEROES)
                    .dice(Chance.seeded(seed))
                    .start();
            while (!match.phase().isOver()) {
                Seat seat = match.phase().acting().first();
                String move = advice(match, "mcts:2");
                if (seat.index() == 1) {
                    assertThat(move).doesNotContain("liu-bei");
                    if (match.phase().name().equals("help")
                            && ((CardsView) match.view(Seats.NONE))
                                            .attack()
                                            .orElseThrow()
                                            .target()
                                    == Rig.seat(LIU_BEI)
                            && match.moves(seat).size() > 1) {
                        assertThat(move).startsWith("play peach");
                        rescues++;
                    }
                }
                assertThat(match.play(seat, move)).isEmpty();
            }
        }
        assertThat(rescues).isPositive();
    }

    @Test
    void evenAShortSearchWinsTwentyPointsMoreOftenThanChance() {
        assertThat(winsInTwenty("mcts:2")).isGreaterThanOrEqualTo(winsInTwenty("random") + 4);
    }

    @Test
    void aBotMayAnswerWithAMoveFromItsView() {
        Match match = turnOf(LIU_BEI).hand(LIU_BEI, "attack-7S").game.match();
        var bot = new org.parlour.api.Player() {
            @Override
            @SuppressWarnings("unchecked") // A bot for this game alone knows its moves.
            public <M extends Move> M choose(Decision<M> decision) {
                return (M) ((CardsView) decision.view()).moves().get(0);
            }
        };

        Answer answer = Answer.ask(bot, match, Seat.FIRST, Chance.seeded(1), Runnable::run)
                .join();

        assertThat(answer.warning()).isEmpty();
        assertThat(answer.move().text()).isEqualTo("play attack-7S zhang-fei");
    }

    private static int winsInTwenty(String bot) {
        int wins = 0;
        for (int seed = 0; seed < 20; seed++) {
            Match match = Moves.start(new Cards(), seed);
            while (!match.phase().isOver()) {
                Seat seat = match.phase().acting().first();
                assertThat(match.play(seat, advice(match, seat == Seat.FIRST ? bot : "random")))
                        .isEmpty();
            }
            wins += match.phase().outcome().orElseThrow().result(Seat.FIRST).orElseThrow() == Outcome.Result.WIN
                    ? 1
                    : 0;
        }
        return wins;
    }

    private static String advice(Rig rig) {
        return advice(rig.game.match(), "mcts:1000");
    }

    private static String advice(Match match, String bot) {
        Decision<?> decision = match.decision(
                match.phase().acting().first(), Chance.seeded(match.steps().size()));
        return Bots.builtIn().player(match.game(), bot).choose(decision).text();
    }
}

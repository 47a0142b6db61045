package org.parlour.examples.skerries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.Scenario.scenario;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Match;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class SkerriesTest {
    @Test
    void passesTheChecks() {
        Checks.of(new Skerries())
                .option("rounds", "5")
                .option("head-start", "1")
                .matches(9)
                .run()
                .requireSound();
    }

    @Test
    void aRouteIntoTheFogFindsAnIsleAndTheNextHarvestCountsIt() {
        Scenario game = start().play("take fish").dice("stone-4").play("route D4-D5", "done", "take fish", "done");

        assertThat(game.log()).contains("Ann finds the isle D5, worth 4, and takes 1 stone");
        assertThat(game.play("take stone").log()).endsWith("Ann takes 2 stone");
    }

    @Test
    void aTradeIsTypedInAnyOrderAndTheFirstToAcceptMakesIt() {
        Scenario game = start().play("take wool");
        assertThat(game.refusal("offer 3 timber for fish")).contains("timber×2 wool×3");
        assertThat(game.refusal("offer wool for wool")).isEqualTo("No good may be on both sides of a trade");

        game.play("for FISH offer wool, 2 timber").playAs("Bob", "accept");

        assertThat(game.match().steps().get(1).move()).isEqualTo("offer timber timber wool for fish");
        assertThat(game.moves()).noneMatch(move -> move.startsWith("route"));
    }

    @Test
    void inChineseTheLogAndTheReasonToDeclineKeepEachGoodOnItsSide() {
        Scenario game = start().language("zh").play("take fish").dice("stone-4");
        game.play("route D4-D5", "offer wool for 2 fish");
        List<Part> parts = game.view("Bob", Scene.class).parts();
        Note hint = (Note) parts.get(parts.size() - 1);

        assertThat(game.log()).endsWith("Ann 发现岛屿 D5（4 分），获得 1 石料", "Ann 想用 1 羊毛 换 2 鱼");
        assertThat(game.match().words().in(Locale.CHINESE).say(hint.text())).isEqualTo("你有 2 木材、2 羊毛、1 鱼，给不出 2 鱼");
    }

    @Test
    void theTownTakesThreeForOneIfNobodyElseWill() {
        assertThat(start().play("take wool", "offer 3 wool for stone", "decline")
                        .log())
                .endsWith("The town trades with Ann");
        assertThat(start().play("take wool", "offer 2 wool for stone", "decline")
                        .log())
                .endsWith("Bob declines");
    }

    @Test
    void aHandOfSixIsDiscardedToThreeAndNobodyElseSawIt() {
        Scenario game = start().dice("pearl", "pearl", "fleece", "fleece", "pearl", "pearl", "shoal", "shoal");
        IntStream.range(0, 5).forEach(turn -> game.play("take fish", "done"));

        assertThat(game.log("Bob")).noneMatch(line -> line.startsWith("Ann") && line.contains("Shoal"));
        assertThat(game.refusal("discard shoal shoal")).contains("3 of");
        assertThat(game.play("discard 2 shoal driftwood").acting()).containsExactly("Bob");
    }

    @Test
    void aTieGoesToMoreRoutesAndThenToMoreGoods() {
        Scenario game = start("2").dice("shoal", "shoal", "shoal", "fleece", "fleece", "fleece");

        game.play("take fish", "done", "take fish", "done", "take fish", "done", "take fish", "done");

        assertThat(game.outcome().score(Seat.FIRST)).isEqualTo(game.outcome().score(Seat.of(1)));
        assertThat(game.outcome().result(Seat.of(1))).contains(Outcome.Result.WIN);
    }

    @Test
    void theCardsOpenAsASpreadsheetSavesThem() throws IOException {
        String saved =
                "\uFEFFCard,Copies,Cost,Effect,Good,Amount,,\r\nMill ,2,\"Wool, fish\",YIELD,wool,1,,\r\n,,,,,,,\r\n";

        Deed mill = new Deed("mill", List.of(Good.WOOL, Good.FISH), Deed.Effect.YIELD, Good.WOOL, 1);
        assertThat(CardFile.read(saved.getBytes(UTF_8))).containsExactly(mill, mill);
        assertThatThrownBy(() -> CardFile.read(saved.replace("fish", "fsih").getBytes(UTF_8)))
                .hasMessageContainingAll("cards.csv, line 2", "fsih");
    }

    @Test
    void theCardsReadTheSameWithAnySeparatorDecimalsOrBlankLines() throws IOException {
        String clean = "card,copies,cost,effect,good,amount\nsawmill,2,stone fish,yield,timber,1\n";
        String semicolons = clean.replace(',', ';');

        assertThat(List.of(
                        semicolons.replace(";2;", ";2,00;").getBytes(UTF_8),
                        ("sep=;\r\n" + semicolons).getBytes(UTF_8),
                        clean.replace(',', '\t').getBytes(StandardCharsets.UTF_16),
                        (clean.replace(",2,", ",2.0,") + "   \n").getBytes(UTF_8)))
                .allSatisfy(saved ->
                        assertThat(CardFile.read(saved)).hasSize(2).isEqualTo(CardFile.read(clean.getBytes(UTF_8))));
        assertThatThrownBy(() -> CardFile.read(clean.replace(",2,", ",2.5,").getBytes(UTF_8)))
                .hasMessage("cards.csv, line 2: copies must be a whole number, not \"2.5\"");
    }

    @Test
    void whoeverSeesEverythingSeesEachHand() {
        Match match = start().match();

        assertThat(((Scene) match.view(match.seats())).parts())
                .extracting(Part::id)
                .contains("hand-0", "hand-1");
    }

    private static Scenario start() {
        return start("10");
    }

    private static Scenario start(String rounds) {
        Scenario game = scenario(new Skerries())
                .players("Ann", "Bob")
                .option("rounds", rounds)
                .option("head-start", "1");
        game.dice("fish-1", "fish-2", "wool-1", "timber-1", "beacon", "beacon", "lighthouse", "driftwood", "driftwood")
                .match();
        return game;
    }
}

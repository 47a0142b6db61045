package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;
import static org.parlour.testkit.script.Kit.CY;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.internal.script.Scripted;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.testkit.Scenario;

class NumberAndTextTest {
    private static Scenario auction() {
        return Kit.play(kit -> kit.tell("sold for {0}", kit.ask(ANN, "bid").number(1, 2000)));
    }

    private static Scenario naming() {
        return Kit.play(kit -> kit.tell(
                "[{0}]",
                kit.ask(ANN, "name")
                        .text(
                                12,
                                List.of("rex", "fido"),
                                name -> name.equalsIgnoreCase("rex") || name.equals("Bob")
                                        ? Optional.of(Text.of("{0} is taken", name))
                                        : Optional.empty())));
    }

    private static Scenario clue() {
        return Kit.play(kit -> {
            var word = Group.text("clue", Text.plain("Word"), 20, List.of("sea"));
            var count = Group.number("", Text.plain("Count"), 1, 9);
            kit.ask(ANN, "clue")
                    .option(
                            Compound.of(Text.plain("Clue"), List.of(word, count), Optional::of),
                            picks -> kit.tell("[{0}] for {1}", picks.text(word), picks.number(count)))
                    .choose();
        });
    }

    @Test
    void aWideRangeListsOnlyAFewOfItsNumbersWithBothEnds() {
        assertThat(auction().moves()).hasSize(8).startsWith("bid 1").endsWith("bid 2000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bid 1234", "  BID\t1234 ", "bid １２３４", "bid 1,234", "bid ١٢٣٤", "bid +01234"})
    void aNumberIsReadAsPeopleTypeIt(String typed) {
        Scenario game = auction().play(typed);
        assertThat(game.log()).containsExactly("sold for 1234");
        assertThat(game.match().steps().get(0).move()).isEqualTo("bid 1234");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bid 0", "bid 2001", "bid 1.5", "bid 1,5", "bid", "bid 1 2", "bid 99999999999999999999"})
    void anyOtherIsRefusedWithTheRange(String typed) {
        assertThat(auction().refusal(typed)).endsWith("It is written: bid ‹1 to 2000›");
    }

    @Test
    void aNumberCanBeOneOptionAmongOthersAndATimerPasses() {
        Scenario game = Kit.play(kit -> kit.ask(ANN, "auction")
                .option("pass", () -> {})
                .option("bid", 5, 50, bid -> {})
                .option("raise", 51, 50, bid -> {})
                .choose());
        assertThat(game.match().timeoutMove(ANN).text()).isEqualTo("pass");
        assertThat(game.refusal("raise 50")).endsWith("You can play: bid ‹5 to 50›, pass");
        assertThat(game.play("bid 17").log()).containsExactly("Ann: Bid 17");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name FiDo|FiDo
            NAME   Big　 Dog|Big Dog
            name 小狗，Ａ①|小狗，Ａ①
            name {0} <b>;|{0} <b>;
            name Cy|Cy
            name 🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲|🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲
            name Zoe\u0308|Zo\u00eb
            """)
    void textKeepsItsCaseAndScriptInTheLogAndInAReplay(String typed, String kept) {
        Match match = naming().play(typed).match();
        assertThat(match.steps().get(0).move()).isEqualTo("name " + kept);
        Match replayed = Match.replay(match.game(), match.record(), Chance.seeded(0));
        assertThat(replayed.words().say(replayed.events(Seats.NONE).get(0).text()))
                .isEqualTo("[" + kept + "]");
    }

    @Test
    void textIsRefusedWithItsCause() {
        assertThat(naming().refusal("name REX")).isEqualTo("REX is taken");
        assertThat(naming().refusal("name Bob")).isEqualTo("Bob is taken");
        assertThat(naming().refusal("name thirteen-long"))
                .isEqualTo("Name: that has 13 characters, and the most is 12");
        assertThat(naming().refusal("name ")).endsWith("name ‹up to 12 characters›");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x1b, 0x0, 0x9b, 0x202e, 0x2066, 0xd800, 0x200b, 0x3164, 0x2800, 0xfe0f})
    void textThatCannotBeShownAsItIsIsRefused(int sign) {
        assertThat(naming().refusal("name " + (char) sign)).contains("characters that can be seen");
    }

    @Test
    void aTimerSaysASuggestionThatTheGameAccepts() {
        assertThat(naming().match().timeoutMove(ANN).text()).isEqualTo("name fido");
    }

    @ParameterizedTest
    @CsvSource({"clue Sea 1, [Sea] for 1", "clue Apollo 11 2, [Apollo 11] for 2", "clue clue 3, [clue] for 3"})
    void textAndANumberMakeOneMove(String typed, String told) {
        assertThat(clue().play(typed).log()).containsExactly(told);
    }

    @Test
    void aClueWithNoNumberIsToldHowItIsWritten() {
        assertThat(clue().refusal("clue deep sea")).endsWith("clue ‹up to 20 characters› ‹1 to 9›");
    }

    @Test
    void answersWrittenAtOnceStaySecretAndAreGuessedInSamples() {
        Scenario game = Kit.play(kit -> {
            kit.ask(kit.seats(), "write").eachText(20, List.of("cat", "dog"), kit.held::of);
            kit.held.of(ANN).reveal();
            kit.ask(CY, "look").await();
        });
        game.playAs("Ann", "write Red Herring").playAs("Bob", "write Moon");
        assertThat(game.log("Cy")).noneMatch(line -> line.contains("Herring"));
        assertThat(heldInSample(game, ANN)).isSubsetOf("cat", "dog");
        game.playAs("Cy", "write cat");
        assertThat(game.log("Cy")).anyMatch(line -> line.contains("Red Herring"));
        assertThat(heldInSample(game, ANN)).containsExactly("Red Herring");
        assertThat(heldInSample(game, BOB)).hasSize(1).isSubsetOf("cat", "dog");
    }

    @Test
    void aWrittenAnswerIsNotCalledACardInTheLogOrOnAPanel() {
        Scenario game = Kit.play(kit -> kit.ask(kit.seats(), "write").eachText(9, List.of("cat"), kit.held::of))
                .playAs("Ann", "write Moon");
        assertThat(game.log("Ann")).containsExactly("Ann chooses Moon");
        assertThat(game.log("Bob")).containsExactly("Ann has chosen");
        assertThat(factsOfAnn(game, "Ann")).contains("Held: Moon");
        assertThat(factsOfAnn(game, "Bob")).contains("Held: 1 hidden");
    }

    private static List<String> factsOfAnn(Scenario game, String viewer) {
        Seating seating = (Seating) game.view(viewer, Scene.class).parts().get(0);
        return seating.panels().get(0).facts().stream()
                .map(game.match().words()::say)
                .toList();
    }

    /** None of the listed examples wins, and twelve draws would find a winning number one time in five. */
    @Test
    void aSearchFindsOneOfTheFewGoodNumbers() {
        Match match = Kit.play(kit ->
                        kit.end(Outcome.win(Math.abs(kit.ask(ANN, "bid").number(1, 2000) - 700) < 20 ? ANN : BOB)))
                .match();
        for (int seed = 0; seed < 5; seed++) {
            Move move =
                    Bots.builtIn().player(match.game(), "mcts:8000").choose(match.decision(ANN, Chance.seeded(seed)));
            assertThat(move.text()).matches("bid (6[89]|7[01])\\d");
        }
    }

    private static List<String> heldInSample(Scenario game, Seat holder) {
        Scripted sample = (Scripted) game.match().decision(CY, Chance.seeded(1)).sample();
        return ((Kit) sample.script()).held.of(holder).cards();
    }
}

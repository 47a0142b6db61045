package org.parlour.launcher.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Roster;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.bots.Bots;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.PipeConsole;
import org.parlour.table.LocalTable;
import org.parlour.table.ManualScheduler;

class SessionTest {
    private static final String ENTER = "";
    private static final Duration AGES = ofSeconds(60);

    @TempDir
    Path folder;

    private Match match;
    private Timing timing = Timing.NONE;

    @Test
    void enterPlaysTheOnlyMoveAndARollWaitsForIt() {
        seat(Riddle.ROLLING, "Ann", "Bob");
        play(ENTER, AGES);
        assertThat(match.steps()).containsExactly(step("Ann", "pass", By.PLAYER));
    }

    @Test
    void enterDoesNotChooseAmongSeveralMoves() {
        seat(Riddle.OPEN, "Ann");
        play(ENTER, AGES);
        assertThat(match.steps()).isEmpty();
    }

    @Test
    void aMoveMayBeTypedLooselyOrByItsLabelOrItsLastWords() {
        seat(Riddle.OPEN, "Ann");
        play("NAME   Tiger", "speak up", "tiger");
        assertThat(match.steps()).extracting(Step::move).containsExactly("name tiger", "name tiger", "name tiger");
    }

    @Test
    void aWrongMoveSaysWhyAndAsksAgain() {
        seat(Riddle.OPEN, "Ann");
        assertThat(play("name cat", "/hlep", "pass").text())
                .contains("You hold the tiger", "There is no command /hlep");
        assertThat(match.steps()).containsExactly(step("Ann", "pass", By.PLAYER));
    }

    @Test
    void theOnlyAnswerIsPlayedAfterAGlance() {
        seat(Riddle.OPEN, "Ann", "Bob");
        play("pass", AGES);
        assertThat(match.steps()).endsWith(step("Bob", "pass", By.AUTO));
    }

    @Test
    void textKeepsItsCaseAndNeedsNoFirstWordWhereNothingElseIsAsked() {
        seat(Fair.NAMING, "Ann");
        assertThat(play("name REX", "Old Tom").text())
                .contains("name ‹up to 9 characters›")
                .doesNotContain("name rex");
        assertThat(saved()).extracting(Step::move).containsExactly("name REX", "name Old Tom");
    }

    @Test
    void aNumberIsTypedAndItsExamplesAreNotListed() {
        seat(Fair.BIDDING, "Ann");
        assertThat(play("1234", "2001", "pass").text())
                .contains("bid ‹1 to 2000›")
                .doesNotContain("bid 2000");
        assertThat(saved()).extracting(Step::move).containsExactly("bid 1234", "pass");
    }

    @Test
    void aDraftIsShownPartByPartAndCanBeChangedUntilItIsConfirmed() {
        seat(Fair.BUILDING, "Ann");
        FakeScreen screen = play("lot 1", "green", "red", "lot 2", "red", "/undo", "blue", ENTER, "lot 1");
        assertThat(screen.text())
                .containsSubsequence(
                        "Not played yet: lot 1 ", "a stall on 1", "\"green\"", "Not played yet: lot 2; paint red ");
        assertThat(saved()).extracting(Step::move).containsExactly("lot 2; paint blue; confirm");
    }

    @Test
    void aPipeTakesADraftOnOneLineOrOnSeveral() {
        seat(Fair.BUILDING, "Ann");
        pipe("lot 1; paint red; confirm\nlot 2\npaint blue\nconfirm\n");
        assertThat(saved())
                .extracting(Step::move)
                .containsExactly("lot 1; paint red; confirm", "lot 2; paint blue; confirm");
    }

    @Test
    void aPersonHasTimeToMoveOutOfTurnWhileABotPlays() {
        seat(Fair.SNAPPING, ":random", "Ann");
        assertThat(play(ofSeconds(2), "snap").text()).contains("You need not wait your turn for: snap", "Ann wins");
    }

    @Test
    void aBotMovesOutOfTurnAfterAMoment() {
        seat(Fair.SNAPPING, "Ann", ":easy");
        assertThat(play(ofSeconds(1), "flip").text()).contains("Ann wins");
        seat(Fair.SNAPPING, "Ann", ":easy");
        assertThat(play(AGES).text()).contains("Bot 1 wins");
    }

    @Test
    void atASharedKeyboardWhoeverMovesOutOfTurnIsNamed() {
        seat(Fair.SNAPPING, "Ann", "Bob Lee", "Cy");
        assertThat(play("/as Ann snap", "/as cy snip", "/as bob lee SNAP").text())
                .containsSubsequence("/as NAME MOVE", "Cy cannot play \"snip\" now", "Bob Lee wins");
    }

    @Test
    void theWinnerIsAnnounced() {
        seat(Riddle.ROLLING, "Ann");
        assertThat(play(ENTER, ENTER, ENTER, ENTER, ENTER, ENTER).text()).endsWith("Ann wins!\n");
    }

    @Test
    void theTimerCountsDownAndPlaysTheDefaultMove() {
        timing = new Timing(Optional.of(3L), Optional.empty());
        seat(Riddle.OPEN, "Ann");
        assertThat(play(ofMillis(2900)).text()).containsSubsequence("3s Ann>", "2s Ann>", "1s Ann>");
        assertThat(match.steps()).isEmpty();

        assertThat(play(ofSeconds(3)).text()).contains("Ann runs out of time").doesNotContain("half-typed");
        assertThat(saved()).containsExactly(step("Ann", "pass", By.TIMEOUT));
    }

    @Test
    void aMarkedMoveIsConfirmedFirstInAnySpelling() {
        seat(Riddle.OPEN, "Ann", "Bob", "Cy");

        FakeScreen screen = play("pass", AGES, "DIVE", "n", "plunge", "n", "name whale", "pass", AGES, "Plunge", "y");

        assertThat(screen.text()).contains("dive: are you sure?");
        assertThat(saved())
                .filteredOn(step -> step.player().equals("Cy"))
                .extracting(Step::move)
                .containsExactly("name whale", "dive");
    }

    @Test
    void resigningIsConfirmedFirst() {
        seat(Riddle.OPEN, "Ann", "Bob");

        assertThat(play("/resign", ENTER, "/resign Bop", "/resign bob", "y").text())
                .containsSubsequence("Does Ann resign?", "The match goes on", "Does Bob resign?", "Ann wins");
        assertThat(saved()).containsExactly(step("Bob", "/resign", By.PLAYER));
    }

    @Test
    void whereSecretsAreNotResampledAResignedSeatPlaysItsDefaultMovesAlsoAfterResuming() {
        seat(Riddle.SECRET, "Ann", "Bob", "Cy");

        pipe("/resign Ann\ny\npass\n");
        pipe("pass\npass\npass\npass\n");

        assertThat(match.phase().isOver()).isTrue();
        assertThat(saved())
                .filteredOn(step -> step.player().equals("Ann"))
                .extracting(Step::move)
                .containsExactly("/resign", "pass", "pass");
    }

    @Test
    void aSavedMatchOfASearchThatIsNowRefusedGoesOn() {
        seat(Riddle.SECRET, ":hard", "Bob");

        assertThat(play(AGES).text()).contains("default move");
        assertThat(saved()).startsWith(step("Bot 1", "pass", By.PLAYER));
    }

    @Test
    void aHintThatWouldSeeTheSecretsIsRefusedWithTheCure() {
        seat(Riddle.SECRET, "Ann");

        assertThat(pipe("/hint\npass\n")).contains("Override State.resample");
        assertThat(saved()).containsExactly(step("Ann", "pass", By.PLAYER));
    }

    @Test
    void thoseAtOneKeyboardAgreeToEndWithOneAnswer() {
        seat(Riddle.OPEN, "Ann", "Bob", "Cy");

        play("/end", "y");

        assertThat(saved()).containsExactly(step("Ann", "/end", By.PLAYER));
    }

    @Test
    void clocksAreShownAndFall() {
        timing = new Timing(Optional.empty(), Optional.of(new ClockArgument(10, 2)));
        seat(Riddle.ROLLING, "Ann", "Bob");

        assertThat(play(ENTER, AGES).text()).containsSubsequence("0:10 0:10 Ann>", "0:12 0:09 Bob>", "Ann wins");
        assertThat(saved()).endsWith(step("Bob", "/resign", By.TIMEOUT));
    }

    @Test
    void wrongMovesAndCommandsWinNoTime() {
        timing = new Timing(Optional.of(3L), Optional.empty());
        seat(Riddle.OPEN, "Ann");
        play(ofSeconds(1), "nonsense", ofSeconds(1), "/help", ofSeconds(1));
        assertThat(match.steps()).containsExactly(step("Ann", "pass", By.TIMEOUT));
    }

    @Test
    void norDoesAQuestionAboutAFile() throws IOException {
        timing = new Timing(Optional.of(3L), Optional.empty());
        seat(Riddle.OPEN, "Ann");
        play("/save " + Files.writeString(folder.resolve("other.json"), "precious"), ofSeconds(4));
        assertThat(match.steps()).containsExactly(step("Ann", "pass", By.TIMEOUT));
    }

    @Test
    void nobodysSecretIsOnTheScreenWithAnothers() {
        seat(Riddle.SECRET, "Ann", "Bob", "Cy");
        List<Object> ann = List.of(ENTER, "wrong", "/log", "name tiger");
        List<Object> bob = List.of(ENTER, "/log", "/look", "/moves", "/hint", AGES);
        List<Object> cy = List.of(ENTER, "/hint", "/moves", "pass");
        List<String> spells =
                play(Stream.of(ann, bob, cy).flatMap(List::stream).toArray()).spells();

        assertThat(spells).hasSize(5);
        assertThat(spells.get(1)).contains("You hold the tiger").doesNotContain("mouse", "whale");
        assertThat(spells.get(2)).contains("Bob draws the mouse").doesNotContain("tiger", "whale");
        assertThat(spells.get(3)).contains("name whale").doesNotContain("tiger", "mouse");
        assertThat(spells.get(4)).contains("Pass the keyboard to Ann").doesNotContain("tiger", "mouse", "whale");
    }

    @Test
    void aPlayerWithOneAnswerIsCalledLikeAnyOther() {
        seat(Riddle.SECRET, "Ann", "Bob");
        FakeScreen screen = play(ENTER, "pass", AGES, "pass", "/log", "/look", "/moves", "/hint");
        assertThat(match.steps()).hasSize(1);
        assertThat(screen.spells().get(2)).contains("Pass the keyboard to Bob").doesNotContain("mouse", "only move");
    }

    @Test
    void aQuickKeyDoesNotBetrayThatThereWasNoChoice() {
        seat(Riddle.SECRET, "Ann", "Bob");
        play(ENTER, "pass", ENTER, ENTER, ofMillis(1200));
        assertThat(match.steps()).hasSize(1);

        play(ENTER, ENTER, ofMillis(1800));
        assertThat(match.steps()).endsWith(step("Bob", "pass", By.AUTO));
    }

    @Test
    void whoeverDoesNotComeRunsOutOfTimeWithNothingShown() {
        timing = new Timing(Optional.of(5L), Optional.empty());
        seat(Riddle.SECRET, "Ann", "Bob");
        assertThat(play(ofSeconds(10)).text()).doesNotContain("tiger", "mouse");
        assertThat(match.steps()).containsExactly(step("Ann", "pass", By.TIMEOUT), step("Bob", "pass", By.TIMEOUT));
    }

    @Test
    void aBotsTurnAndLeavingBothHideTheLastPersonsSecrets() {
        seat(Riddle.SECRET, "Ann", ":random", "Cy");
        List<String> spells = play(ENTER, "pass", AGES, ENTER, "/quit").spells();
        assertThat(spells.get(2)).contains("Bot 1 is playing").doesNotContain("tiger", "mouse", "whale");
        assertThat(spells.get(3)).contains("whale").doesNotContain("half-typed");
        assertThat(spells.get(4)).isEmpty();
    }

    @Test
    void peopleWithSecretsCannotUndo() {
        seat(Riddle.SECRET, "Ann", "Bob");
        assertThat(play(ENTER, "pass", ENTER, "/undo").text()).contains("No undo");
        assertThat(match.steps()).hasSize(1);
    }

    @Test
    void onePersonWithBotsJustPlays() {
        seat(Riddle.SECRET, "Ann", ":random", ":random");
        FakeScreen screen = play("pass", ofMillis(1200));
        assertThat(match.steps()).hasSize(1);

        String later = play(AGES).text();
        assertThat(match.steps()).hasSize(3);
        assertThat(screen.spells()).hasSize(1);
        assertThat(later).contains("tiger", "draft=half-typed").doesNotContain("mouse", "whale", "keyboard");
    }

    @Test
    void undoGoesBackPastBotsAndAutomaticMoves() {
        seat(Riddle.OPEN, "Ann", "Bob", ":random");
        assertThat(play("name tiger", AGES, "/undo", "/undo").text())
                .containsSubsequence("Bot 1 takes turn 3", "Taken back: Ann, name tiger", "no move to take back");
        assertThat(saved()).isEmpty();
    }

    @Test
    void aHintNamesALegalMoveAndPlaysNothing() {
        seat(Riddle.OPEN, "Ann");
        assertThat(play("/hint").text()).containsPattern("Hint: (pass|name tiger)");
        assertThat(match.steps()).isEmpty();
    }

    @Test
    void aBotThatThrowsGetsTheDefaultMoveAndItsFaultIsKeptSecret() {
        seat(Riddle.SECRET, ":broken", "Bob");
        assertThat(play(ofSeconds(2)).text())
                .contains("the default move was played")
                .doesNotContain("tiger");
        assertThat(match.steps()).startsWith(step("Bot 1", "pass", By.PLAYER));
    }

    @Test
    void saveAsksBeforeItOverwrites() throws IOException {
        Path other = Files.writeString(folder.resolve("other match.json"), "precious");
        seat(Riddle.OPEN, "Ann");
        play("pass", "/save " + other, ENTER);
        assertThat(other).hasContent("precious");

        play("/save '" + other + "'", "Y");
        assertThat(other).hasSameTextualContentAs(file());
    }

    @Test
    void aSaveThatFailsDoesNotEndTheGame() throws IOException {
        Files.createDirectory(file());
        Path rescue = folder.resolve("rescue.json");
        seat(Riddle.OPEN, "Ann");
        assertThat(play("pass", "/save " + rescue, "name tiger").text()).contains("Cannot save to");
        assertThat(rescue).content().contains("pass", "name tiger");
    }

    @Test
    void aPipePlaysNothingForAPersonAndNeverPauses() {
        timing = new Timing(Optional.of(1L), Optional.empty());
        seat(Riddle.SECRET, "Ann", "Bob", ":random");
        pipe("\uFEFFpass\r\n");
        assertThat(match.steps()).hasSize(1);

        pipe("pass");
        assertThat(saved()).extracting(Step::by).containsExactly(By.PLAYER, By.PLAYER, By.PLAYER);
    }

    @Test
    void aPipeIsToldEachLineOnceAndNoBotsSecret() {
        seat(Riddle.SECRET, "Ann", ":random");
        assertThat(pipe("wrong\npass\npass\npass\n"))
                .containsOnlyOnce("Ann draws the tiger")
                .containsOnlyOnce("Bot 1 takes turn 2")
                .contains("You hold the tiger", "Ann wins!")
                .doesNotContain("mouse", "\033");
    }

    @Test
    void aPipeNeverOverwrites() throws IOException {
        Path other = Files.writeString(folder.resolve("other.json"), "precious");
        seat(Riddle.OPEN, "Ann");
        assertThat(pipe("/save " + other + "\ny\n")).contains("left as it is");
        assertThat(other).hasContent("precious");
    }

    /** A name that begins with a colon is a kind of bot. */
    private void seat(Game game, String... players) {
        Roster roster = new Roster();
        for (String player : players) {
            var unused = player.startsWith(":") ? roster.addBot(player.substring(1)) : roster.add(player);
        }
        match = Match.of(game).players(roster).start();
    }

    private FakeScreen play(Object... script) {
        FakeScreen screen = new FakeScreen(script);
        run(screen, screen.time);
        return screen;
    }

    /** The clock stands still, so any pause would last for ever. */
    private String pipe(String input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        run(
                new PipeConsole(new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintStream(out, true, UTF_8)),
                new ManualScheduler());
        return out.toString(UTF_8);
    }

    private void run(Console console, ManualScheduler time) {
        Environment environment = new Environment(console, Locale.ENGLISH);
        SaveFile file = SaveFile.named(file(), match.record());
        LocalTable table = time.open(LocalMode.table(match.game(), timing, file, environment)
                .resume(match.record())
                .dice(Chance.seeded(1))
                .bots(Bots.builtIn().with(new Broken()))
                .botSeed(1));
        LocalMode.play(match.game(), table, file, environment);
        match = Match.replay(match.game(), table.record(), Chance.seeded(1));
    }

    private Path file() {
        return folder.resolve("match.json");
    }

    private List<Step> saved() {
        try (RecordReader reader = RecordReader.open(file())) {
            return reader.only().steps();
        }
    }

    private static Step step(String player, String move, By by) {
        return new Step(player, move, List.of(), by);
    }

    private static final class Broken implements Bot, Player {
        @Override
        public String id() {
            return "broken";
        }

        @Override
        public Player create(String settings) {
            return this;
        }

        @Override
        public <M extends Move> M choose(Decision<M> decision) {
            throw new IllegalStateException("Stuck with " + decision.view());
        }
    }
}

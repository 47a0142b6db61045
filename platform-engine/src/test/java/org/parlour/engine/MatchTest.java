package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.bots.TreeGame;

class MatchTest {
    private static final Seat ANN = Seat.FIRST;
    private static final Seat BOB = Seat.of(1);

    private final Match match = Match.of(new Bids())
            .players("Ann", "Bob")
            .dice(Chance.scripted(List.of("3", "5", "6"), Chance.seeded(1)))
            .start();

    private List<String> log(Seats viewer) {
        return match.events(viewer).stream().map(this::say).toList();
    }

    private String say(Event event) {
        return match.words().say(event.text());
    }

    private String refusal(Seat seat, String move) {
        MatchRecord before = match.record();
        Optional<Refusal> refusal = match.play(seat, move);
        assertThat(match.record()).isEqualTo(before);
        return match.words().say(refusal.orElseThrow().reason());
    }

    private List<Integer> scores() {
        return ((Bids.BidsView) match.view(match.seats())).scores();
    }

    @ParameterizedTest
    @ValueSource(strings = {"take One", "  TAKE \t one\r", "\uFEFFtake\u00A0one", "ｔａｋｅ\u3000ｏｎｅ"})
    void aMoveIsRecordedAsTheGameWritesItHoweverItIsTyped(String typed) {
        assertThat(match.play(ANN, typed)).isEmpty();
        assertThat(match.steps()).containsExactly(new Step("Ann", "take One", List.of(), By.PLAYER));
    }

    @Test
    void aRefusalIsTheGamesOwnOrElseListsTheLegalMoves() {
        assertThat(refusal(ANN, "Take  TWO")).isEqualTo("Ann is greedy");
        assertThat(refusal(ANN, "fold"))
                .isEqualTo("\"fold\" is not a legal move. You can play: take One, gamble, crash, dither");
    }

    @Test
    void onlyASeatThatMustDecideHasMoves() {
        match.play(ANN, "gamble");

        assertThat(match.moves(ANN)).isEmpty();
        assertThat(refusal(ANN, "gamble")).isEqualTo("It is not Ann's decision: the game is waiting for Bob");
    }

    @Test
    void nothingIsPlayedAfterTheEnd() {
        List.of(ANN, BOB, BOB, ANN).forEach(seat -> match.play(seat, "take one"));

        assertThat(refusal(ANN, "gamble")).isEqualTo("The game is over");
    }

    @Test
    void aHugeMoveIsRefusedByItsLimit() {
        assertThat(refusal(ANN, "x".repeat(1025))).contains("1,024", "parlour.limit.move-text");
    }

    @Test
    void eachViewerHearsOnlyTheirOwnSecrets() {
        match.play(ANN, "gamble");
        match.play(BOB, "gamble");

        assertThat(log(Seats.of(ANN))).containsExactly("The pot is 3", "Ann has 5", "Bob bids");
        assertThat(log(Seats.NONE)).containsExactly("The pot is 3", "Ann bids", "Bob bids");
        assertThat(log(match.seats())).containsExactly("The pot is 3", "Ann has 5", "Bob has 6");
        assertThat(match.events(Seats.NONE, 0, 1)).map(this::say).containsExactly("Ann bids");
    }

    @Test
    void aListenerHearsAStepOnceItIsRecorded() {
        List<String> heard = new ArrayList<>();
        match.listen(
                Seats.of(BOB),
                event -> heard.add(say(event) + " after " + match.steps().size()));

        match.play(ANN, "gamble");

        assertThat(heard).containsExactly("Ann bids after 1");
    }

    @Test
    void aTimeoutIsToldButAnAutomaticMoveLooksLikeAnyOther() {
        match.play(ANN, "take one", By.TIMEOUT);
        match.play(BOB, "take one", By.AUTO);

        assertThat(log(Seats.NONE)).containsExactly("The pot is 3", "Ann runs out of time", "Ann bids", "Bob bids");
        assertThat(match.steps()).map(Step::by).containsExactly(By.TIMEOUT, By.AUTO);
    }

    @Test
    void aRuleThatThrowsLeavesNoHalfPlayedMove() {
        match.play(ANN, "gamble");

        assertThatThrownBy(() -> match.play(BOB, "crash"))
                .isInstanceOf(RulesException.class)
                .hasMessageContainingAll("bids", "half played");

        assertThat(scores()).containsExactly(5, 0);
        assertThat(log(Seats.NONE)).containsExactly("The pot is 3", "Ann bids");
        assertThat(match.play(BOB, "gamble")).isEmpty();
    }

    @Test
    void aRuleThatRollsForEverIsStopped() {
        Match seeded = Match.of(new Bids())
                .players("Ann", "Bob")
                .dice(Chance.seeded(1))
                .start();

        assertThatThrownBy(() -> seeded.play(ANN, "dither")).hasMessageContainingAll("10,000", "parlour.limit.chance");
    }

    @Test
    void aListenerCanStopListening() {
        List<Event> heard = new ArrayList<>();
        Runnable stop = match.listen(Seats.NONE, heard::add);
        match.play(ANN, "gamble");
        List<Event> before = List.copyOf(heard);

        stop.run();
        match.rewindTo(0);
        match.play(ANN, "gamble");

        assertThat(heard).isNotEmpty().isEqualTo(before);
    }

    @Test
    void rewindingTakesBackTheStepAndItsLogButNotTheDice() {
        match.play(ANN, "gamble");

        match.rewindTo(0);
        assertThat(match.steps()).isEmpty();
        assertThat(log(Seats.NONE)).containsExactly("The pot is 3");

        match.play(ANN, "gamble");
        assertThat(scores()).containsExactly(6, 0);
    }

    @Test
    void aQuestionStaysTheSameWhileOthersAnswer() {
        match.play(ANN, "gamble");
        assertThat(match.askedAt(BOB)).isZero();

        match.play(BOB, "gamble");
        assertThat(List.of(match.askedAt(ANN), match.askedAt(BOB))).containsExactly(2, 2);
    }

    @Test
    void aBotGetsItsOwnViewAndGuessesFromASnapshot() {
        match.play(ANN, "gamble");
        Decision<?> decision = match.decision(BOB, Chance.scripted(List.of("2"), Chance.seeded(1)));
        match.play(BOB, "gamble");

        assertThat(decision.view()).isEqualTo(new Bids.BidsView(3, 2, List.of(0)));
        assertThat(decision.sample().view(match.seats())).isEqualTo(new Bids.BidsView(3, 2, List.of(-2, 0)));
    }

    @Test
    void aStepPlayedAfterRewindingTellsItsOwnLines() {
        match.play(ANN, "gamble");
        match.rewindTo(0);
        match.play(BOB, "gamble");

        assertThat(log(Seats.NONE)).containsExactly("The pot is 3", "Bob bids");
    }

    @Test
    void aPageOfEventsMayReachPastTheLastStep() {
        match.play(ANN, "gamble");

        assertThat(match.events(Seats.NONE, 0, 100)).map(this::say).containsExactly("Ann bids");
        assertThat(match.events(Seats.NONE, 50, 100)).isEmpty();
    }

    @Test
    void aSecretWithNoPublicVersionLeavesOthersNoEventAtAll() {
        Match whispered = Match.of(new TreeGame(Info.of("tree", 2, 2), context -> {
                    ((Context) context).tell(Seats.of(BOB), Text.of("psst"), Text.NONE);
                    return TreeGame.drawn();
                }))
                .players("Ann", "Bob")
                .start();

        assertThat(whispered.events(Seats.of(BOB))).containsExactly(new Event(0, Text.of("psst")));
        assertThat(whispered.events(Seats.of(ANN))).isEmpty();
    }

    @Test
    void aRecordCutShortIsTheRecordOfThatTime() {
        match.play(ANN, "gamble");
        MatchRecord then = match.record();
        match.play(BOB, "gamble");

        assertThat(match.record().upTo(1)).isEqualTo(then);
    }
}

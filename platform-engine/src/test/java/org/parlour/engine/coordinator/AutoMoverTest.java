package org.parlour.engine.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.coordinator.FakeHost.ANN;
import static org.parlour.engine.coordinator.FakeHost.BOB;
import static org.parlour.engine.coordinator.FakeHost.auto;
import static org.parlour.engine.coordinator.FakeHost.timer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.engine.Step.By;

class AutoMoverTest {
    private record Part(String text) implements Move {
        @Override
        public boolean isDraftPart() {
            return true;
        }
    }

    @Test
    void theOnlyWayToBeginADraftIsNotPlayedAutomatically() {
        Loop game = new Loop(Info.of("loop", 1, 4), false, List.of(new Part("lay")));

        assertThat(new FakeHost(game, FakeHost.auto(0), "Ann").effects()).isEmpty();
    }

    private static final Loop LONE = Loop.of("pass");
    private static final Loop CHOICE = Loop.of("play", "pass");

    @Test
    void aLoneMoveIsPlayedAfterAGlanceUnlessItIsARollOrAutoIsOff() {
        FakeHost host = new FakeHost(LONE, auto(0), "Ann", "Bob");

        host.pass(1399);

        assertThat(host.steps()).containsExactly("Ann pass AUTO");
        assertThat(host.pause()).isOne();
        assertThat(new FakeHost(LONE.thatWaitsForItsPlayer(), auto(0), "Ann").effects())
                .isEmpty();
        assertThat(new FakeHost(LONE, timer(0), "Ann").effects()).isEmpty();
        assertThat(new FakeHost(CHOICE, auto(0), "Ann").effects()).isEmpty();
    }

    @Test
    void withSecretsALoneMoveTakesAsLongAsAPersonMightAndDoesNotShowInTheTimer() {
        FakeHost host = new FakeHost(LONE.withSecrets(), auto(60), "Ann");
        List<Long> pauses = new ArrayList<>();
        while (pauses.size() < 200) {
            assertThat(host.millisLeft(ANN)).isEqualTo(60_000);
            pauses.add(host.pause());
            host.pass(host.pause());
        }
        Collections.sort(pauses);

        assertThat(pauses.get(0)).isBetween(1300L, 1499L);
        assertThat(pauses.get(100)).isLessThan(3000);
        assertThat(pauses.get(199)).isBetween(6001L, 7300L);
    }

    @Test
    void withSecretsAndAShortTimerALoneMoveTimesOutLikeAnyOther() {
        assertThat(new FakeHost(LONE.withSecrets(), auto(1), "Ann").effects())
                .hasSize(1)
                .isEqualTo(new FakeHost(CHOICE.withSecrets(), auto(1), "Ann").effects());
    }

    @Test
    void aBotsPauseSaysNothingOfItsHand() {
        assertThat(new FakeHost(LONE.withSecrets(), auto(0), ":random").pause())
                .isEqualTo(new FakeHost(CHOICE.withSecrets(), auto(0), ":random").pause())
                .isBetween(1300L, 1700L);
    }

    @Test
    void aBotsAnswerWaitsForItsPauseAndASlowBotHasNoTimer() {
        FakeHost host = new FakeHost(CHOICE, timer(1), ":random", "Bob");
        host.pass(699);
        assertThat(host.steps()).isEmpty();
        host.pass(1);
        host.play(BOB, "pass");

        host.botsAnswer = false;
        host.pass(60_000);

        assertThat(host.steps()).containsExactly("Bot 1 play", "Bob pass");
    }

    @Test
    void aBotWhoseAnswerAnotherSeatHasSpoiltIsAskedAgain() {
        FakeHost host = new FakeHost(Loop.of("grab", "pass").withSecrets(), timer(0), "Ann", ":random");
        host.pass(1);

        host.play(ANN, "grab");
        host.pass(1700);

        assertThat(host.steps()).containsExactly("Ann grab", "Bot 1 pass");
    }

    @Test
    void anAnswerThatWasNeverLegalIsRejectedAndOneToAnOldDecisionIsIgnored() {
        FakeHost host = new FakeHost(CHOICE, timer(0), ":random");
        AskBot first = (AskBot) host.effects().get(0);
        host.send(new Command.BotAnswer(first, "fly"));
        assertThatThrownBy(() -> host.pass(700)).isInstanceOf(Rejection.class);

        host.pass(0);
        host.send(new Command.BotAnswer(first, "pass"));

        assertThat(host.steps()).containsExactly("Bot 1 play");
        assertThat(host.send(new Alarm(ANN, By.PLAYER, 0))).isEmpty();
        host.pass(700);
        assertThat(host.steps()).containsExactly("Bot 1 play", "Bot 1 play");
    }

    @Test
    void hurryingEndsOnePauseAtOnceButWithSecretsNoSoonerThanABotsWould() {
        FakeHost open = new FakeHost(CHOICE, auto(0), ":random");
        open.send(new Command.Hurry(ANN));
        open.pass(0);
        assertThat(open.steps()).hasSize(1);

        FakeHost secret = new FakeHost(LONE.withSecrets(), auto(0), "Ann");
        for (int decision = 0; decision < 20; decision++) {
            secret.send(new Command.Hurry(ANN));
            assertThat(secret.pause()).isBetween(1300L, 1700L);
            secret.pass(secret.pause());
        }
    }
}

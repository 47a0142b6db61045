package org.parlour.engine.thinking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.ModelFile;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.training.Lessons;
import org.parlour.engine.training.Lessons.Role;
import org.parlour.engine.training.Lessons.Trades;

class BeliefTest {
    private static final Game GAME = Lessons.game(Info.of("trades", 2, 2), Trades::new);
    private static final Model MODEL =
            ModelFile.read(Lessons.learn(GAME, 80_000, Guidance.PLAYOUTS)).orElseThrow();

    /** The true trade is the same both times, so the samples can follow only the work that was seen. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void aRivalsRoleIsWeighedByWhatTheModelWouldHaveDoneInEach(Role work) {
        Match match =
                Match.of(GAME).players("Ann", "Bob").dice(Chance.seeded(1)).start();
        match.play(Seat.of(1), "work " + work);
        Decision<?> decision = match.decision(Seat.FIRST, Chance.seeded(2));
        Predictor predictor = new Trained(MODEL, GAME.info(), new Vocabulary()).predictor(decision);
        Belief<?> belief = new Belief<>(decision.sample(), Seat.FIRST, predictor);
        SeededDice dice = new SeededDice(3);

        assertThat(count(decision::sample, work)).isBetween(80L, 120L);
        assertThat(count(() -> belief.deal(dice), work)).isGreaterThan(160);
    }

    private static long count(Supplier<State<?>> samples, Role role) {
        return Stream.generate(samples)
                .limit(200)
                .filter(sample -> ((Trades) ((Scripted) sample).script())
                                .trades
                                .of(Seat.of(1))
                                .top()
                        == role)
                .count();
    }
}

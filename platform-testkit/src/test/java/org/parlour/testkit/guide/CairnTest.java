package org.parlour.testkit.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class CairnTest {
    private static final Game REVEALING = new Cairn() {
        @Override
        protected void afterStone(Pile pile, Context context) {
            pile.remark = "safe up to " + pile.safe;
        }
    };

    private static final Game DRAWING = new Cairn() {
        @Override
        protected void afterStone(Pile pile, Context context) {
            pile.remark = "rolled " + context.roll(6);
        }
    };

    private static List<String> faults(Game game) {
        return Checks.of(game).matches(10).run().faults().stream()
                .map(org.parlour.testkit.Fault::kind)
                .toList();
    }

    @Test
    void passesTheChecks() {
        Checks.verify(new Cairn());
    }

    @Test
    void aStatesDraftIsTriedAloneAndPlayedAsOneStep() {
        Match match = scenario(new Cairn()).players("Ann", "Bob").match();
        assertThat(match.draft(Seat.FIRST, "stone; stone").view()).isEqualTo(new Cairn.Shown(0, 2, ""));
        assertThat(match.view(match.seats())).isEqualTo(new Cairn.Shown(0, 0, ""));
        match.play(Seat.FIRST, "stone; stone");
        assertThat(match.steps()).extracting(Step::move).containsExactly("stone; stone; done");
    }

    @Test
    void aPartThatWouldRevealASecretShowsOnlyAGuessAndIsAFault() {
        Match match = scenario(REVEALING).players("Ann", "Bob").match();
        assertThat(Stream.generate(() -> match.draft(Seat.FIRST, "stone").view())
                        .limit(200)
                        .distinct())
                .hasSize(6);
        assertThat(faults(REVEALING)).contains("draft.reveals");
    }

    @Test
    void aPartThatDrawsIsNotTriedButEndsTheMoveAndIsAFault() {
        Scenario game = scenario(DRAWING).players("Ann", "Bob").dice(1, 5);
        Draft draft = game.match().draft(Seat.FIRST, "stone");
        assertThat(draft.complete()).isTrue();
        assertThat(game.refusal("stone; stone")).contains("nothing can follow it");
        assertThat(game.play("stone").view(Cairn.Shown.class).remark()).isEqualTo("rolled 5");
        assertThat(faults(DRAWING)).contains("draft.draws");
    }

    @Test
    void aDraftThatATimerCannotFinishIsRefusedAndIsAFault() {
        Game endless = new Cairn() {
            @Override
            protected Move fallback() {
                return Deed.STONE;
            }

            @Override
            protected int mostLaid() {
                return Integer.MAX_VALUE;
            }
        };
        assertThat(scenario(endless).players("Ann", "Bob").refusal("stone")).contains("too many characters");
        assertThat(faults(endless)).contains("draft.endless");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "mcts:20"})
    void simulatedMatchesHaveEveryKindOfMoveAndReplay(String bot) {
        Simulation simulation = Simulation.of(new Cairn(), 1, bot, "random");
        List<MatchRecord> records = new ArrayList<>();
        Results results = simulation.play(190, 230, records::add);
        List<String> moves = records.stream()
                .flatMap(record -> record.steps().stream())
                .map(Step::move)
                .toList();
        assertThat(moves)
                .contains("shout", "stone; done", "stone; stone; stone; done")
                .anyMatch(move -> move.startsWith("guess "));
        assertThat(results.moves())
                .isEqualTo(moves.size())
                .isEqualTo(simulation.play(190, 230).moves());
        records.forEach(record -> assertThat(Match.replay(new Cairn(), record, Chance.seeded(0))
                        .phase()
                        .isOver())
                .isTrue());
    }
}

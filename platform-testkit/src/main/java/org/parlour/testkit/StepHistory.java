package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.step.StepRecorder;

/** The steps that led to a position: enough to write its record, even when the last step failed half way. */
final class StepHistory {
    /** A move, or a part of one. It is joined to the turn before it if that was a part of the same draft. */
    private record Turn(Seat seat, Move move, StepRecorder recorder, boolean joined) {}

    private final Info info;
    private final MatchConfig config;
    private final StepRecorder setup;
    private final List<Turn> turns = new ArrayList<>();
    /** Set once the position is a sample, which no record leads to. */
    private @Nullable Seat sampledFor;

    StepHistory(Info info, MatchConfig config, StepRecorder setup) {
        this.info = info;
        this.config = config;
        this.setup = setup;
    }

    StepHistory fork() {
        StepHistory fork = new StepHistory(info, config, setup);
        fork.turns.addAll(turns);
        fork.sampledFor = sampledFor;
        return fork;
    }

    StepHistory sampledFor(Seat seat) {
        StepHistory fork = fork();
        fork.sampledFor = seat;
        return fork;
    }

    StepHistory upTo(int steps) {
        StepHistory fork = fork();
        fork.turns.subList(Math.min(steps, size()), size()).clear();
        return fork;
    }

    void add(Seat seat, Move move, StepRecorder recorder, boolean joined) {
        if (sampledFor == null) {
            turns.add(new Turn(seat, move, recorder, joined));
        }
    }

    boolean isSample() {
        return sampledFor != null;
    }

    int size() {
        return turns.size();
    }

    /** What a step drew and told. Step 0 is the setup. */
    StepRecorder recorder(int step) {
        return step == 0 ? setup : turns.get(step - 1).recorder;
    }

    MatchRecord record() {
        return record(true);
    }

    /** A record in which each part of a draft is a step, as only the checks replay it. */
    MatchRecord partByPart() {
        return record(false);
    }

    private MatchRecord record(boolean joins) {
        List<Step> steps = new ArrayList<>();
        List<Move> parts = new ArrayList<>();
        for (Turn turn : turns) {
            if (joins && turn.joined) {
                steps.remove(steps.size() - 1);
            } else {
                parts.clear();
            }
            parts.add(turn.move);
            steps.add(new Step(
                    MatchConfig.name(turn.seat), MoveParts.text(parts), turn.recorder.chance(), Step.By.PLAYER));
        }
        return new MatchRecord(
                info.id(),
                info.rules(),
                config.names(),
                Map.of(),
                config.options(),
                setup.chance(),
                steps,
                List.of(),
                List.of());
    }

    Text describe() {
        List<Object> setting = new ArrayList<>(List.of(Text.of("where.players", config.players())));
        config.options().forEach((key, value) -> setting.add(key + "=" + value));
        Text where = Text.of("where.setup", setting);
        if (!turns.isEmpty()) {
            List<Step> steps = record().steps();
            Step last = steps.get(steps.size() - 1);
            where = Text.of("where.step", setting, steps.size(), last.player(), Spelling.echo(last.move()));
        }
        return sampledFor == null ? where : Text.of("where.sample", where, MatchConfig.name(sampledFor));
    }
}

package org.parlour.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.step.Recorder;

/** The way to a position: enough to write its record, even when the last step failed half way. */
final class Trail {
    private record Turn(Seat seat, String move, Recorder recorder) {}

    private final Info info;
    private final Lineup lineup;
    private final Recorder setup;
    private final List<Turn> turns = new ArrayList<>();
    /** Set once the position is a sample, which no record leads to. */
    private @Nullable Seat sampledFor;

    Trail(Info info, Lineup lineup, Recorder setup) {
        this.info = info;
        this.lineup = lineup;
        this.setup = setup;
    }

    Trail fork() {
        Trail fork = new Trail(info, lineup, setup);
        fork.turns.addAll(turns);
        fork.sampledFor = sampledFor;
        return fork;
    }

    Trail sampledFor(Seat seat) {
        Trail fork = fork();
        fork.sampledFor = seat;
        return fork;
    }

    Trail upTo(int steps) {
        Trail fork = fork();
        fork.turns.subList(Math.min(steps, size()), size()).clear();
        return fork;
    }

    void add(Seat seat, String move, Recorder recorder) {
        if (sampledFor == null) {
            turns.add(new Turn(seat, move, recorder));
        }
    }

    int size() {
        return turns.size();
    }

    /** What a step drew and told. Step 0 is the setup. */
    Recorder recorder(int step) {
        return step == 0 ? setup : turns.get(step - 1).recorder;
    }

    MatchRecord record() {
        List<Step> steps = turns.stream()
                .map(turn -> new Step(Lineup.name(turn.seat), turn.move, turn.recorder.chance(), Step.By.PLAYER))
                .toList();
        return new MatchRecord(
                info.id(), info.rules(), lineup.names(), Map.of(), lineup.options(), setup.chance(), steps);
    }

    Text describe() {
        List<Object> setting = new ArrayList<>(List.of(Text.of("where.players", lineup.players())));
        lineup.options().forEach((key, value) -> setting.add(key + "=" + value));
        Text where = Text.of("where.setup", setting);
        if (!turns.isEmpty()) {
            Turn last = turns.get(size() - 1);
            where = Text.of("where.step", setting, size(), Lineup.name(last.seat), Spelling.echo(last.move));
        }
        return sampledFor == null ? where : Text.of("where.sample", where, Lineup.name(sampledFor));
    }
}

package org.parlour.launcher.serve;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.engine.RulesException;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.training.Training;
import org.parlour.host.build.Source;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.authoring.Trainer;
import org.parlour.launcher.cli.CommonOptions;

/** Trains a source's bots while its page stays in use. The model is saved in the source, and so comes with the next build. */
final class BackgroundTraining {
    /** Enough for a training's result, which is its last lines. */
    private static final int LINES_KEPT = 3;

    private final CommonOptions common;
    private final Source source;
    private final AtomicBoolean running = new AtomicBoolean();
    private volatile boolean stopped;
    private volatile List<Message> lines = List.of();

    BackgroundTraining(CommonOptions common, Source source) {
        this.common = common;
        this.source = source;
    }

    /** Does nothing if one is under way. */
    void begin(Catalog build) {
        if (running.compareAndSet(false, true)) {
            stopped = false;
            lines = List.of();
            Thread thread = new Thread(() -> train(build), "training");
            thread.setDaemon(true);
            thread.start();
        }
    }

    void stop() {
        stopped = true;
    }

    boolean isRunning() {
        return running.get();
    }

    List<Message> lines() {
        return lines;
    }

    private void train(Catalog build) {
        try {
            Game game = build.games().get(0);
            Duration time = Duration.ofSeconds(Trainer.USUAL_SECONDS);
            Training training = new Training(game, build.bots(), OptionalInt.empty(), Map.of(), time, 0, () -> stopped);
            new Trainer(common, this::say)
                    .train(game, training, source.modelFile(game.info().id()));
        } catch (InputException | RulesException e) {
            say(e);
        } finally {
            running.set(false);
        }
    }

    private void say(Message line) {
        lines = Stream.concat(lines.stream().skip(Math.max(0, lines.size() + 1 - LINES_KEPT)), Stream.of(line))
                .toList();
    }
}

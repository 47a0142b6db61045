package org.parlour.launcher.simulate;

import java.io.IOException;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.parlour.engine.simulation.Run;

/** Waits for a run, with a bar on standard error if the run takes a while and that is a terminal. */
final class Progress {
    private static final Duration UNNOTICED = Duration.ofMillis(500);
    private static final Duration TICK = Duration.ofMillis(200);
    private static final int WIDTH = 79;

    private Progress() {}

    static void follow(Run run, long games, String title) throws InterruptedException {
        if (run.await(UNNOTICED)) {
            return;
        }
        if (!isWatched()) {
            run.await();
            return;
        }
        // The library's own consumer would open the terminal, and so take Ctrl-C away from us.
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(title)
                .setInitialMax(games)
                .startsFrom(0, UNNOTICED)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis((int) TICK.toMillis())
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(line -> System.err.print("\r" + line), WIDTH))
                .build()) {
            do {
                bar.stepTo(run.results().games());
            } while (!run.await(TICK));
        } finally {
            System.err.print("\r\033[K");
        }
    }

    private static boolean isWatched() {
        try {
            return TerminalProvider.load("jni").isSystemStream(SystemStream.Error);
        } catch (IOException | LinkageError e) {
            return false;
        }
    }
}

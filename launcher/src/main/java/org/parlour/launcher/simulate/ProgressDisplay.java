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
import org.parlour.launcher.cli.InterruptHandler;

/** Waits for a run, with a bar on standard error if the run takes a while and that is a terminal. */
final class ProgressDisplay {
    private static final Duration UNNOTICED = Duration.ofMillis(500);
    private static final Duration TICK = Duration.ofMillis(200);
    /** Leaves room on an 80-column line for the terminal to echo ^C. */
    private static final int WIDTH = 77;

    private static final String ERASE_LINE = "\r\033[K";

    private ProgressDisplay() {}

    /** Returns when the run has ended, by itself or because of Ctrl-C. */
    static void follow(Run run, long games, String title, InterruptHandler interruption) throws InterruptedException {
        if (run.await(UNNOTICED)) {
            return;
        }
        try (ProgressBar bar = isWatched() ? bar(title, games) : null) {
            while (!run.await(TICK)) {
                if (interruption.hasHappened()) {
                    run.close();
                } else if (bar != null) {
                    bar.stepTo(run.results().games());
                }
            }
        }
    }

    /** The library's own consumer would open the terminal, and so take Ctrl-C away from us. */
    private static ProgressBar bar(String title, long games) {
        return new ProgressBarBuilder()
                .setTaskName(title)
                .setInitialMax(games)
                .startsFrom(0, UNNOTICED)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis((int) TICK.toMillis())
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(line -> System.err.print("\r" + line), WIDTH) {
                    @Override
                    public void close() {
                        System.err.print(ERASE_LINE);
                    }
                })
                .build();
    }

    private static boolean isWatched() {
        try {
            return TerminalProvider.load("jni").isSystemStream(SystemStream.Error);
        } catch (IOException | LinkageError e) {
            return false;
        }
    }
}

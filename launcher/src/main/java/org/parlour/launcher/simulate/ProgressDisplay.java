package org.parlour.launcher.simulate;

import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import org.parlour.engine.simulation.Run;
import org.parlour.launcher.cli.InterruptHandler;
import org.parlour.launcher.cli.ProgressBars;

/** Waits for a run, with a bar on standard error if the run takes a while and that is a terminal. */
final class ProgressDisplay {
    private static final Duration UNNOTICED = Duration.ofMillis(500);
    private static final Duration TICK = Duration.ofMillis(200);

    private ProgressDisplay() {}

    /** Returns when the run has ended, by itself, at its time limit or because of Ctrl-C. */
    static void follow(Run run, long games, Optional<Duration> longest, String title, InterruptHandler interruption)
            throws InterruptedException {
        long start = System.nanoTime();
        if (run.await(UNNOTICED)) {
            return;
        }
        try (ProgressBar bar = ProgressBars.ifWatched(title, games)) {
            while (!run.await(TICK)) {
                if (interruption.hasHappened()
                        || longest.filter(time -> System.nanoTime() - start > time.toNanos())
                                .isPresent()) {
                    run.close();
                } else if (bar != null) {
                    bar.stepTo(run.results().games());
                }
            }
        }
    }
}

package org.parlour.launcher.cli;

import java.io.IOException;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** Bars on standard error. */
public final class ProgressBars {
    private static final int TICK_MILLIS = 200;

    /** Leaves room on an 80-column line for the terminal to echo ^C. */
    private static final int WIDTH = 77;

    private static final String ERASE_LINE = "\r\033[K";

    private ProgressBars() {}

    /** None, unless standard error is a terminal. */
    public static @Nullable ProgressBar ifWatched(String title, long total) {
        return isWatched() ? bar(title, total) : null;
    }

    /** The library's own consumer would open the terminal, and so take Ctrl-C away from us. */
    private static ProgressBar bar(String title, long total) {
        return new ProgressBarBuilder()
                .setTaskName(title)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(TICK_MILLIS)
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

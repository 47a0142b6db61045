package org.parlour.host.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Keeps a catalog up to date as plugins are added, replaced and removed. A game whose jar has not changed stays the
 * same object, and a match of one that has can still be played to its end.
 *
 * <p>It polls, which also works on network drives and for a folder that is made later.
 */
public final class PluginWatcher implements AutoCloseable {
    private static final int PERIOD_MILLIS = 500;

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(PluginWatcher::daemon);
    private final List<Path> folders;
    private final Consumer<Catalog> onChange;
    private FolderScan lastSeen;
    private volatile LoadedPlugins loaded;

    PluginWatcher(List<Path> folders, Consumer<Catalog> onChange) {
        this.folders = List.copyOf(folders);
        this.onChange = onChange;
        this.lastSeen = FolderScan.of(folders);
        this.loaded = LoadedPlugins.EMPTY.reload(lastSeen);
    }

    /**
     * Loads the plugins as {@link Plugins#load} does, and goes on watching.
     *
     * @param onChange is given each later catalog, on the watcher's thread
     */
    public static PluginWatcher start(List<Path> folders, Consumer<Catalog> onChange) {
        PluginWatcher watcher = new PluginWatcher(folders, onChange);
        watcher.lookLater();
        return watcher;
    }

    /** The latest catalog. */
    public Catalog catalog() {
        return loaded.catalog();
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }

    /** Loads only what two looks in a row agree on, so that a jar is not read while it is being copied. */
    void look() {
        FolderScan now = FolderScan.of(folders);
        boolean settled = now.equals(lastSeen);
        lastSeen = now;
        if (settled && !now.equals(loaded.scan())) {
            loaded = loaded.reload(now);
            onChange.accept(catalog());
        }
    }

    private void lookLater() {
        var unused =
                clock.scheduleWithFixedDelay(this::lookAndGoOn, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** An executor would drop the exception, and never look again. */
    private void lookAndGoOn() {
        try {
            look();
        } catch (RuntimeException | Error e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "plugin-watcher");
        thread.setDaemon(true);
        return thread;
    }
}

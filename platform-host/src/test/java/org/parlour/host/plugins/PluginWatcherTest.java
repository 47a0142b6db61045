package org.parlour.host.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.engine.Match;
import org.parlour.table.json.ViewJson;

class PluginWatcherTest extends PluginFolder {
    private PluginWatcher watch() {
        return new PluginWatcher(List.of(plugins), catalog -> {});
    }

    private static Catalog settle(PluginWatcher watcher) {
        watcher.look();
        watcher.look();
        return watcher.catalog();
    }

    @Test
    void aJarDroppedIntoAFolderThatIsMadeLaterIsAnnounced() throws Exception {
        CompletableFuture<Catalog> announced = new CompletableFuture<>();
        try (PluginWatcher watcher = PluginWatcher.start(List.of(plugins.resolve("later")), announced::complete)) {
            assertThat(ids(watcher.catalog())).isEmpty();

            plain("once", "1").writeTo(scratch.resolve("later/once.jar"));
            Files.move(scratch.resolve("later"), plugins.resolve("later"));

            assertThat(ids(announced.get(2, TimeUnit.MINUTES))).containsExactly("once");
        }
    }

    @Test
    void aJarThatIsStillGrowingIsNotRead() throws IOException {
        try (PluginWatcher watcher = watch()) {
            Files.writeString(plugins.resolve("once.jar"), "PK");
            watcher.look();
            plain("once", "1").writeTo(plugins.resolve("once.jar"));
            watcher.look();

            assertThat(warnings(watcher.catalog())).isEmpty();
            assertThat(ids(watcher.catalog())).isEmpty();
            assertThat(ids(settle(watcher))).containsExactly("once");
        }
    }

    @Test
    void replacingAndRemovingAJarDisturbsNoMatchAndNoOtherGame() throws IOException {
        Path jar = plain("once", "\"old\"").writeTo(plugins.resolve("once.jar"));
        plain("other", "1").writeTo(plugins.resolve("other.jar"));
        try (PluginWatcher watcher = watch()) {
            Game other = watcher.catalog().game("other");
            Match running = start(watcher.catalog().game("once"));

            plain("once", "\"brand new\"").writeTo(jar);
            assertThat(said(settle(watcher), "once")).isEqualTo("brand new");

            Files.delete(jar);
            assertThat(settle(watcher).games()).containsExactly(other);
            assertThat(finish(running)).isEqualTo("old");
        }
    }

    @Test
    void aBotFollowsItsGameWhenThatIsReplaced() throws IOException {
        Path game = plain("once", "1").writeTo(plugins.resolve("once.jar"));
        botFor(game).writeTo(plugins.resolve("bot.jar"));
        try (PluginWatcher watcher = watch()) {
            assertThat(botsMove(watcher.catalog(), "once")).isEqualTo("stop");

            plain("once", "\"replaced\"").writeTo(game);

            assertThat(botsMove(settle(watcher), "once")).isEqualTo("stop");
        }
    }

    @Test
    void aRemovedPluginIsUnloaded() throws IOException {
        Path jar = plain("once", "1").writeTo(plugins.resolve("once.jar"));
        try (PluginWatcher watcher = watch()) {
            WeakReference<ClassLoader> loader = useAllOf(watcher.catalog().game("once"));

            Files.delete(jar);
            settle(watcher);
            for (int attempt = 0; attempt < 20 && loader.get() != null; attempt++) {
                System.gc();
            }

            assertThat(loader.get()).isNull();
        }
    }

    private static WeakReference<ClassLoader> useAllOf(Game game) {
        Match match = start(game);
        finish(match);
        ViewJson.of(match.view(match.seats()), match.words());
        return new WeakReference<>(game.getClass().getClassLoader());
    }
}

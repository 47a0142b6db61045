package org.parlour.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.host.records.RecordReader;

/**
 * The search of 1.0.0, playing that release's own games. It runs in a class loader that has the released jars first, and is
 * given the match as a record.
 */
public final class ReleasedSearch implements BiFunction<String, Integer, String> {
    private static final ScheduledExecutorService ALARM = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    });

    private final Game game;

    public ReleasedSearch(String gameClass) throws ReflectiveOperationException {
        game = Class.forName(gameClass).asSubclass(Game.class).getConstructor().newInstance();
    }

    /** It gives the move for a record, after so many milliseconds. */
    @SuppressWarnings("unchecked") // The instance is of this class, from another loader.
    static BiFunction<String, Integer, String> of(Game game) throws IOException, ReflectiveOperationException {
        List<URL> path = new ArrayList<>();
        try (Stream<Path> released = Files.list(Programs.ROOT.resolve("compatibility/1.0.0/api"))) {
            for (Path entry : Stream.concat(
                            released,
                            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                    .map(Path::of))
                    .toList()) {
                path.add(entry.toUri().toURL());
            }
        }
        ClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        return (BiFunction<String, Integer, String>) loader.loadClass(ReleasedSearch.class.getName())
                .getConstructor(String.class)
                .newInstance(game.getClass().getName());
    }

    @Override
    public String apply(String record, Integer millis) {
        Match match;
        try (RecordReader reader = new RecordReader(new ByteArrayInputStream(record.getBytes(UTF_8)))) {
            match = Match.replay(game, reader.only(), Chance.seeded(0));
        }
        Decision<?> decision = match.decision(match.phase().acting().first(), Chance.seeded(record.hashCode()));
        List<? extends Move> sensible = decision.sample().sensibleMoves(decision.seat());
        if (sensible.size() == 1) {
            return sensible.get(0).text();
        }
        Player player = Bots.builtIn().player(game, "mcts:10000000");
        // Its only deadline is an interrupt.
        Future<?> alarm = ALARM.schedule(Thread.currentThread()::interrupt, millis, TimeUnit.MILLISECONDS);
        String move = player.choose(decision).text();
        alarm.cancel(false);
        Thread.interrupted();
        return move;
    }
}

package org.parlour.benchmarks.load;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.parlour.benchmarks.load.ParlourPair.NewMatch;
import org.parlour.benchmarks.load.Traffic.Figures;

/** Runs the parts that {@code benchmarks/load} names, in the folder that it has prepared, and prints their tables. */
public final class Load {
    private static final int WARM_UP_SECONDS = 15;
    private static final int JAVA_WARM_UP_SECONDS = 50;
    private static final int SECONDS = 15;
    private static final int YOUNG_SECONDS = 10;
    private static final int YOUNG_MEASURED_SECONDS = 3;
    private static final int BUSY_MATCHES = 200;
    private static final int OPEN_MATCHES = 5000;
    private static final Duration THOUGHT = Duration.ofSeconds(5);

    private final Path folder;
    private final Path plugins;

    private Load(Path folder) {
        this.folder = folder;
        this.plugins = folder.resolve("plugins");
    }

    /** Takes the folder, boardgame.io's script, and the parts. */
    public static void main(String[] args) throws IOException {
        Load load = new Load(Path.of(args[0]));
        List<String> parts = List.of(args).subList(2, args.length);
        System.out.println("| Load | Server | Moves a second | Server CPU a move | Delay, p50 | Delay, p99 |");
        System.out.println("|---|---|---|---|---|---|");
        double theirs = parts.contains("boardgame.io") ? busyBoardgameIo(Path.of(args[1])) : Double.NaN;
        double ours = parts.contains("parlour") ? load.parlour() : Double.NaN;
        if (!Double.isNaN(ours / theirs)) {
            System.out.printf(Locale.ROOT, "%nParlour's rate is %.2f times boardgame.io's.%n", ours / theirs);
        }
        if (parts.contains("bots")) {
            Thinking.report(load.folder.resolve("bots.db"), load.plugins);
        }
        if (parts.contains("growth")) {
            Growth.report(load.folder.resolve("growth.db"), load.plugins);
        }
    }

    private static double busyBoardgameIo(Path script) throws IOException {
        try (Host host = Host.boardgameIo(script);
                Loop loop = host.connect()) {
            Traffic<?> traffic = new Traffic<>(host, loop, BUSY_MATCHES, random -> new BoardgameIoPair(loop, random));
            traffic.hurry();
            return busy("boardgame.io, in memory", traffic.watch(WARM_UP_SECONDS, SECONDS));
        }
    }

    /** The crowd comes to the server that the busy matches have warmed up. Gives the rate of the busy ones. */
    private double parlour() throws IOException {
        try (Host host = Host.parlour(folder.resolve("parlour.db"), plugins, "")) {
            double rate;
            try (Loop loop = host.connect()) {
                Traffic<?> traffic = ticTacToe(host, loop, BUSY_MATCHES);
                traffic.hurry();
                loop.runUntil(() -> host.age().toSeconds() >= YOUNG_SECONDS);
                busy("Parlour, started 10 s ago", traffic.watch(0, YOUNG_MEASURED_SECONDS));
                rate = busy("Parlour, SQLite", traffic.watch(JAVA_WARM_UP_SECONDS - YOUNG_SECONDS, SECONDS));
            }
            try (Loop loop = host.connect()) {
                Traffic<?> crowd = ticTacToe(host, loop, OPEN_MATCHES);
                crowd.pace(THOUGHT);
                print("5,000 open matches", "Parlour, SQLite", crowd.watch(WARM_UP_SECONDS, SECONDS));
            }
            return rate;
        }
    }

    private static double busy(String server, Figures figures) {
        print("200 busy matches", server, figures);
        return figures.movesASecond();
    }

    private static Traffic<?> ticTacToe(Host host, Loop loop, int matches) throws IOException {
        Http http = new Http(loop);
        return new Traffic<>(host, loop, matches, random -> new ParlourPair(loop, http, NewMatch.TIC_TAC_TOE, random));
    }

    private static void print(String load, String server, Figures figures) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %,.0f | %.2f ms | %.1f ms | %.1f ms |%n",
                load,
                server,
                figures.movesASecond(),
                figures.cpuMillisAMove(),
                figures.delayMillis(50),
                figures.delayMillis(99));
    }
}

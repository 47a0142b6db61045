package org.parlour.benchmarks.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.parlour.benchmarks.load.ParlourPair.NewMatch;

/** What a move costs, and what loading a match costs, as matches get longer and more of them are stored. */
final class Growth {
    private static final int MATCHES = 50;
    private static final int MOVES_EACH = 100;
    private static final int USUAL_STEPS = 500;
    private static final int USUAL_STORED = 2000;
    private static final int STORED_STEPS = 8;
    private static final int STORING_AT_ONCE = 100;

    /** The optimising compiler would go on for a minute, and make each case look cheaper than the one before. */
    private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    private record Case(int steps, int stored, double cpuMillis, List<String> paths) {}

    private final Host host;
    private int stored;
    private int storing;

    private Growth(Host host) {
        this.host = host;
    }

    static void report(Path database, Path plugins) throws IOException {
        List<Case> cases = new ArrayList<>();
        List<String> practice;
        try (Host host = Host.parlour(database, plugins, QUICK_COMPILER)) {
            Growth growth = new Growth(host);
            growth.storeUpTo(USUAL_STORED - MATCHES);
            practice = growth.play(USUAL_STEPS).paths();
            cases.add(growth.play(USUAL_STEPS));
            cases.add(growth.play(10 * USUAL_STEPS));
            growth.storeUpTo(10 * USUAL_STORED);
            cases.add(growth.play(USUAL_STEPS));
        }
        try (Host host = Host.parlour(database, plugins, QUICK_COMPILER);
                Loop loop = host.connect()) {
            loadMillis(loop, practice);
            System.out.println("\n| Steps in the match | Matches stored | Server CPU a move | Against the first |");
            System.out.println("|---|---|---|---|");
            for (Case each : cases) {
                System.out.printf(
                        Locale.ROOT,
                        "| %,d | %,d | %.3f ms | %.2f |%n",
                        each.steps(),
                        each.stored(),
                        each.cpuMillis(),
                        each.cpuMillis() / cases.get(0).cpuMillis());
            }
            System.out.println("\n| Steps in the match | Loading it after a restart, median |\n|---|---|");
            for (Case each : cases.subList(0, 2)) {
                System.out.printf(
                        Locale.ROOT, "| %,d | %.1f ms |%n", each.steps() + MOVES_EACH, loadMillis(loop, each.paths()));
            }
        }
    }

    private Case play(int steps) throws IOException {
        int before = stored;
        stored += MATCHES;
        NewMatch request = rally(steps);
        try (Loop loop = host.connect()) {
            Http http = new Http(loop);
            var traffic = new Traffic<>(host, loop, MATCHES, random -> new ParlourPair(loop, http, request, random));
            return new Case(
                    steps,
                    before,
                    traffic.hurry(MOVES_EACH).cpuMillisAMove(),
                    traffic.pairs().stream().map(ParlourPair::path).toList());
        }
    }

    private void storeUpTo(int count) throws IOException {
        try (Loop loop = host.connect()) {
            Http http = new Http(loop);
            NewMatch request = rally(STORED_STEPS);
            for (int lane = 0; lane < STORING_AT_ONCE; lane++) {
                storeNext(http, request, count);
            }
            loop.runUntil(() -> stored == count);
        }
    }

    private void storeNext(Http http, NewMatch request, int count) {
        if (stored + storing < count) {
            storing++;
            http.post(request.path(), "", request.json(), made -> {
                storing--;
                stored++;
                storeNext(http, request, count);
            });
        }
    }

    private static double loadMillis(Loop loop, List<String> paths) throws IOException {
        Http http = new Http(loop);
        List<Long> times = new ArrayList<>();
        for (String path : paths) {
            int before = times.size();
            long start = System.nanoTime();
            http.get(path, "", match -> times.add(System.nanoTime() - start));
            loop.runUntil(() -> times.size() > before);
        }
        Collections.sort(times);
        return times.get(times.size() / 2) / 1e6;
    }

    private static NewMatch rally(int steps) {
        String round = "{\"player\":\"Ann\",\"move\":\"hit\"},{\"player\":\"Bob\",\"move\":\"hit\"}";
        return new NewMatch(
                "/api/records",
                "{\"format\":1,\"game\":\"rally\",\"players\":[\"Ann\",\"Bob\"],\"steps\":["
                        + String.join(",", Collections.nCopies(steps / 2, round)) + "]}",
                steps);
    }
}

package org.parlour.testkit;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.api.Text;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.host.code.PluginCode;
import org.parlour.host.plugins.Plugins;
import org.parlour.host.records.RecordReader;
import org.parlour.host.records.Records;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * Replays matches in another JVM, as a restarted server would. Only that shows rules that depend on the order of
 * {@code Set.of} or of a hash map of enums, which is fixed within one JVM.
 */
final class SecondJvm {
    private static final int ENOUGH_STEPS = 1_500;
    private static final int TIMEOUT_SECONDS = 120;

    private SecondJvm() {}

    /** Replays the records in a file, and writes over them a line for each step's snapshot, up to any step that fails. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Game game = load(args[0], Arrays.stream(args).skip(2).map(Path::of).toList());
        Thread.currentThread().setContextClassLoader(game.getClass().getClassLoader());
        Findings findings = new Findings(game);
        Path file = Path.of(args[1]);
        List<String> stepSnapshots = new ArrayList<>();
        try (RecordReader reader = RecordReader.open(file)) {
            while (reader.hasNext()) {
                MatchRecord record = reader.next();
                MatchUnderTest match = BaselineMatch.start(game, record, true, findings);
                stepSnapshots.add(StepSnapshot.of(match, findings).toString());
                for (Step step : record.steps()) {
                    BaselineMatch.play(match, step, true);
                    stepSnapshots.add(StepSnapshot.of(match, findings).toString());
                }
            }
        } catch (RuntimeException e) {
            stepSnapshots.add(JsonNodeFactory.instance.stringNode(e.toString()).toString());
        }
        Files.write(file, stepSnapshots);
    }

    /** The name is a plugin's id, or the class of a game that is no plugin. */
    private static Game load(String name, List<Path> plugins) throws ReflectiveOperationException {
        if (plugins.isEmpty()) {
            return Class.forName(name).asSubclass(Game.class).getConstructor().newInstance();
        }
        return Plugins.loadEach(plugins).game(name);
    }

    static void compare(Game game, List<BaselineMatch> played, Findings findings) {
        List<Path> plugins = PluginCode.originsOf(game);
        Constructor<?>[] constructors = game.getClass().getConstructors();
        if (plugins.isEmpty() && (constructors.length != 1 || constructors[0].getParameterCount() != 0)) {
            findings.gap("gap.constructor");
            return;
        }
        List<BaselineMatch> baselines = new ArrayList<>();
        for (int steps = 0; steps < ENOUGH_STEPS && baselines.size() < played.size(); ) {
            BaselineMatch next = played.get(baselines.size());
            baselines.add(next);
            steps += next.stepSnapshots().size();
        }
        try {
            compare(baselines, replay(game, plugins, baselines).iterator(), findings);
        } catch (IOException e) {
            findings.gap("gap.jvm", e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            findings.gap("gap.jvm", e.toString());
        }
    }

    private static void compare(List<BaselineMatch> baselines, Iterator<String> replayed, Findings findings) {
        for (BaselineMatch baseline : baselines) {
            for (int step = 0; step < baseline.stepSnapshots().size(); step++) {
                String here = baseline.stepSnapshots().get(step).toString();
                String there = replayed.next();
                if (!here.equals(there)) {
                    JsonMapper json = new JsonMapper();
                    findings.enter(baseline.history().upTo(step));
                    findings.add(
                            "replay.elsewhere",
                            ViewSnapshot.contrast(json.readTree(here), json.readTree(there))
                                    .orElse(Text.NONE));
                    return;
                }
            }
        }
    }

    private static List<String> replay(Game game, List<Path> plugins, List<BaselineMatch> baselines)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("parlour-check", ".jsonl");
        try {
            Files.write(
                    file,
                    baselines.stream()
                            .map(baseline -> Records.json(baseline.history().partByPart()))
                            .toList());
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder builder = new ProcessBuilder(
                            java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8")
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            Module own = SecondJvm.class.getModule();
            if (own.isNamed() && !plugins.isEmpty()) {
                // On a class path, Java cannot read a jar's text files under a folder whose name ends in "!".
                Collections.addAll(
                        builder.command(),
                        "--module-path=" + System.getProperty("jdk.module.path"),
                        "--add-modules=ALL-DEFAULT,ALL-MODULE-PATH",
                        "--module=" + own.getName() + "/" + SecondJvm.class.getName());
            } else {
                builder.environment().put("CLASSPATH", classPath());
                builder.command().add(SecondJvm.class.getName());
            }
            Collections.addAll(
                    builder.command(),
                    plugins.isEmpty() ? game.getClass().getName() : game.info().id(),
                    file.toString());
            plugins.forEach(path -> builder.command().add(path.toString()));
            Process process = builder.start();
            try {
                if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
                    throw new IOException(java + ": " + process);
                }
            } finally {
                process.destroyForcibly();
            }
            return Files.readAllLines(file);
        } finally {
            Files.delete(file);
        }
    }

    /** This JVM's class path and module path. An entry of the latter may be a module or a folder of them. */
    private static String classPath() {
        Stream<String> modules =
                entries("jdk.module.path").flatMap(entry -> Stream.of(entry, entry + File.separator + "*"));
        return Stream.concat(entries("java.class.path"), modules).collect(Collectors.joining(File.pathSeparator));
    }

    private static Stream<String> entries(String property) {
        return Stream.of(System.getProperty(property, "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty());
    }
}

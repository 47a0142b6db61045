package org.parlour.testkit;

import java.io.File;
import java.io.IOException;
import java.lang.module.ResolvedModule;
import java.lang.reflect.Constructor;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Text;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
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
    private static final int PATIENCE_SECONDS = 120;

    private SecondJvm() {}

    /** Replays the records in a file, and writes over them a line for each moment, up to any step that fails. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Game game =
                Class.forName(args[0]).asSubclass(Game.class).getConstructor().newInstance();
        Findings findings = new Findings(game);
        Path file = Path.of(args[1]);
        List<String> moments = new ArrayList<>();
        try (RecordReader reader = RecordReader.open(file)) {
            while (reader.hasNext()) {
                MatchRecord record = reader.next();
                Playout match = Specimen.start(game, record, true, findings);
                moments.add(Moment.of(match, findings).toString());
                for (Step step : record.steps()) {
                    Specimen.play(match, step, true);
                    moments.add(Moment.of(match, findings).toString());
                }
            }
        } catch (RuntimeException e) {
            moments.add(JsonNodeFactory.instance.stringNode(e.toString()).toString());
        }
        Files.write(file, moments);
    }

    static void compare(Game game, List<Specimen> played, Findings findings) {
        Constructor<?>[] constructors = game.getClass().getConstructors();
        if (constructors.length != 1 || constructors[0].getParameterCount() != 0) {
            findings.gap("gap.constructor");
            return;
        }
        List<Specimen> specimens = new ArrayList<>();
        for (int steps = 0; steps < ENOUGH_STEPS && specimens.size() < played.size(); ) {
            Specimen next = played.get(specimens.size());
            specimens.add(next);
            steps += next.moments().size();
        }
        try {
            compare(specimens, replay(game, specimens).iterator(), findings);
        } catch (IOException | URISyntaxException e) {
            findings.gap("gap.jvm", e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            findings.gap("gap.jvm", e.toString());
        }
    }

    private static void compare(List<Specimen> specimens, Iterator<String> replayed, Findings findings) {
        for (Specimen specimen : specimens) {
            for (int step = 0; step < specimen.moments().size(); step++) {
                String here = specimen.moments().get(step).toString();
                String there = replayed.next();
                if (!here.equals(there)) {
                    JsonMapper json = new JsonMapper();
                    findings.enter(specimen.trail().upTo(step));
                    findings.add(
                            "replay.elsewhere",
                            Sight.contrast(json.readTree(here), json.readTree(there))
                                    .orElse(Text.NONE));
                    return;
                }
            }
        }
    }

    private static List<String> replay(Game game, List<Specimen> specimens)
            throws IOException, InterruptedException, URISyntaxException {
        Path file = Files.createTempFile("parlour-check", ".jsonl");
        try {
            Files.write(
                    file,
                    specimens.stream()
                            .map(specimen -> Records.json(specimen.trail().record()))
                            .toList());
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder builder = new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-Dfile.encoding=UTF-8",
                            SecondJvm.class.getName(),
                            game.getClass().getName(),
                            file.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            builder.environment().put("CLASSPATH", classPath(game.getClass()));
            Process process = builder.start();
            try {
                if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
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

    /** Where this JVM found the platform, and then the game with its libraries. */
    private static String classPath(Class<?> game) throws URISyntaxException {
        Set<URI> places = new LinkedHashSet<>();
        addModules(SecondJvm.class.getModule().getLayer(), places);
        addModules(game.getModule().getLayer(), places);
        if (game.getClassLoader() instanceof URLClassLoader loader) {
            for (URL url : loader.getURLs()) {
                places.add(url.toURI());
            }
        }
        CodeSource source = game.getProtectionDomain().getCodeSource();
        if (source != null && source.getLocation() != null) {
            places.add(source.getLocation().toURI());
        }
        Stream<String> files = places.stream()
                .filter(uri -> "file".equals(uri.getScheme()))
                .map(uri -> Path.of(uri).toString());
        return Stream.concat(Stream.of(System.getProperty("java.class.path", "")), files)
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static void addModules(@Nullable ModuleLayer layer, Set<URI> places) {
        if (layer != null) {
            layer.parents().forEach(parent -> addModules(parent, places));
            for (ResolvedModule module : layer.configuration().modules()) {
                module.reference().location().ifPresent(places::add);
            }
        }
    }
}

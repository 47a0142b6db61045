package org.parlour.distribution.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Jdk;

/** Each rule is shown a class that breaks it, and one that differs only by not doing so. */
class RulesCanFailTest {
    private static final String[] PACKAGES = {
        "api", "engine", "engine.coordinator", "host", "launcher", "games.one", "games.two"
    };

    @TempDir
    Path folder;

    record Violation(Rule rule, String where, String statement) {}

    static List<Violation> violations() {
        return List.of(
                new Violation(Rule.THE_API_NEEDS_ONLY_THE_JDK, "api", "new org.parlour.engine.Some()"),
                new Violation(Rule.THE_ENGINE_NEEDS_ONLY_THE_API, "engine", "new org.parlour.host.Some()"),
                new Violation(Rule.ARROWS_POINT_TOWARDS_THE_API, "host", "new org.parlour.launcher.Some()"),
                new Violation(Rule.THE_PLATFORM_KNOWS_NO_GAME, "launcher", "new org.parlour.games.one.Some()"),
                new Violation(Rule.PACKAGES_HAVE_NO_CYCLES, "api", "new org.parlour.engine.Some()"),
                new Violation(Rule.ONLY_THE_LOADER_MAKES_CLASS_LOADERS, "engine", "ModuleLayer.boot()"),
                new Violation(Rule.ONLY_THE_LOADER_MAKES_CLASS_LOADERS, "host", "new java.net.URLClassLoader(null)"),
                inAGame(Rule.A_GAME_NEEDS_ONLY_THE_API, "new org.parlour.engine.Some()"),
                inAGame(Rule.A_GAME_NEEDS_ONLY_THE_API, "new org.parlour.launcher.Some()"),
                inAGame(Rule.NO_GAME_KNOWS_ANOTHER, "new org.parlour.games.two.Some()"),
                inAGame(Rule.NO_GAME_HAS_ITS_OWN_CHANCE, "new java.util.Random()"),
                inAGame(Rule.NO_GAME_HAS_ITS_OWN_CHANCE, "Math.random()"),
                inAGame(Rule.NO_GAME_READS_A_CLOCK, "java.time.Instant.now()"),
                inAGame(Rule.NO_GAME_READS_A_CLOCK, "System.nanoTime()"),
                inAGame(Rule.NO_GAME_TOUCHES_FILES, "new java.io.File(\"save\")"),
                inAGame(Rule.NO_GAME_TOUCHES_FILES, "java.nio.file.Path.of(\"save\")"),
                inAGame(Rule.NO_GAME_OPENS_SOCKETS, "new java.net.Socket()"),
                inAGame(Rule.NO_GAME_USES_THREADS, "new Thread()"),
                inAGame(Rule.NO_GAME_USES_THREADS, "java.util.List.of().parallelStream()"),
                inAGame(Rule.NO_GAME_PRINTS, "System.out.println()"),
                inAGame(Rule.NO_GAME_READS_A_CLOCK, "java.time.Duration.ofSeconds(1)"),
                inTheCoordinator(Rule.THE_COORDINATOR_HAS_NO_CHANCE_OF_ITS_OWN, "new java.util.SplittableRandom(1)"),
                inTheCoordinator(Rule.THE_COORDINATOR_HAS_NO_CHANCE_OF_ITS_OWN, "java.util.UUID.randomUUID()"),
                inTheCoordinator(Rule.THE_COORDINATOR_READS_NO_CLOCK, "java.time.Instant.now()"),
                inTheCoordinator(Rule.THE_COORDINATOR_READS_NO_CLOCK, "System.currentTimeMillis()"),
                inTheCoordinator(Rule.THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS, "new Thread()"),
                inTheCoordinator(
                        Rule.THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS, "new java.util.concurrent.locks.StampedLock()"),
                inTheCoordinator(Rule.THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS, "synchronized (this) {}"),
                inTheCoordinator(
                        Rule.THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS, "class Safe { synchronized void go() {} }"),
                inTheCoordinator(Rule.THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS, "notifyAll()"),
                inTheCoordinator(Rule.THE_COORDINATOR_DOES_NO_IO, "java.nio.file.Path.of(\"save\")"),
                inTheCoordinator(Rule.THE_COORDINATOR_DOES_NO_IO, "new java.net.Socket()"),
                inTheCoordinator(Rule.THE_COORDINATOR_DOES_NO_IO, "System.err.println()"),
                inTheCoordinator(Rule.THE_COORDINATOR_DOES_NO_IO, "java.sql.DriverManager.getDrivers()"));
    }

    private static Violation inTheCoordinator(Rule rule, String statement) {
        return new Violation(rule, "engine.coordinator", statement);
    }

    private static Violation inAGame(Rule rule, String statement) {
        return new Violation(rule, "games.one", statement);
    }

    @Test
    void everyRuleHasAViolation() {
        assertThat(violations()).map(Violation::rule).contains(Rule.values());
    }

    @Test
    void withNoViolationEveryRulePasses() throws IOException {
        compile("engine.coordinator", "java.time.Duration.ofSeconds(1).toMillis()");

        assertThat(Stream.of(Rule.values()).filter(this::isBroken)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("violations")
    void theRuleCatches(Violation violation) throws IOException {
        compile(violation.where(), violation.statement());

        assertThat(isBroken(violation.rule())).isTrue();
    }

    private boolean isBroken(Rule rule) {
        return rule.archRule()
                .evaluate(new ClassFileImporter().importPath(folder))
                .hasViolation();
    }

    /** One class in each package, which uses the API; one of them also has the statement. */
    private void compile(String where, String statement) throws IOException {
        List<String> args = new ArrayList<>(List.of("-proc:none", "--class-path", folder.toString()));
        for (String name : PACKAGES) {
            String source =
                    "package org.parlour.%s; public class Some { void run() { new org.parlour.api.Some(); %s; } }"
                            .formatted(name, name.equals(where) ? statement : "");
            args.add(Files.writeString(
                            Files.createDirectory(folder.resolve(name)).resolve("Some.java"), source)
                    .toString());
        }
        Jdk.run("javac", args.toArray());
    }
}

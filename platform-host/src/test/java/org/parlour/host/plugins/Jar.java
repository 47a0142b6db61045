package org.parlour.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.parlour.api.Game;

/** A plugin's jar, compiled from source by a test. */
final class Jar {
    static final Path API = Path.of(URI.create(
            Game.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    private static final Pattern TYPE = Pattern.compile("public (?:final )?(?:class|record|interface) (\\w+)");

    private final Map<String, byte[]> files = new TreeMap<>();

    /** A game of one move, which tells the value of a Java expression. */
    static String game(String id, String expression) {
        return """
                package games;
                import java.util.List;
                import org.parlour.api.*;
                public final class Once implements Game {
                    public record Sight(boolean over) implements View {}
                    public Info info() { return Info.of("%s", 1, 1); }
                    public State<Move> start(Setup setup, Context context) { return new Board(); }
                    private static final class Board implements State<Move> {
                        boolean over;
                        public Phase phase() { return over ? Phase.over(Outcome.draw()) : Phase.turn(Seat.FIRST); }
                        public List<Move> moves(Seat seat) { return List.of(Move.of("go"), Move.of("stop")); }
                        public void play(Seat seat, Move move, Context context) { over = true; context.tell("said", %s); }
                        public Board copy() { Board copy = new Board(); copy.over = over; return copy; }
                        public View view(Seats viewer) { return new Sight(over); }
                    }
                }
                """.formatted(id, expression);
    }

    static Jar compile(Path scratch, List<Path> libraries, String... sources) throws IOException {
        Path work = Files.createTempDirectory(scratch, "javac");
        Path classes = Files.createDirectory(work.resolve("classes"));
        List<String> args = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        boolean modular = Stream.of(sources).anyMatch(source -> source.startsWith("module "));
        args.add(modular ? "--module-path" : "--class-path");
        args.add(String.join(
                File.pathSeparator,
                Stream.concat(libraries.stream(), Stream.of(API))
                        .map(Path::toString)
                        .toList()));
        for (String source : sources) {
            Matcher type = TYPE.matcher(source);
            String name = type.find() ? type.group(1) : "module-info";
            args.add(Files.writeString(work.resolve(name + ".java"), source).toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, args.toArray(String[]::new));
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        return new Jar().withAll(classes);
    }

    Jar withAll(Path folder) throws IOException {
        try (Stream<Path> found = Files.walk(folder)) {
            for (Path file : found.filter(Files::isRegularFile).toList()) {
                files.put(
                        folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            }
        }
        return this;
    }

    Jar with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    Jar with(String name, byte[] bytes) {
        files.put(name, bytes);
        return this;
    }

    Jar providing(Class<?> service, String provider) {
        return with("META-INF/services/" + service.getName(), provider + "\n");
    }

    Jar changing(String name, UnaryOperator<byte[]> change) {
        return with(name, change.apply(files.get(name)));
    }

    Path writeTo(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return file;
    }
}

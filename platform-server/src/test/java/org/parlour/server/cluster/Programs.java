package org.parlour.server.cluster;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the outside programs that tests need. A missing one skips the test, or with {@code CI=true} fails it. */
public final class Programs {
    private Programs() {}

    /** The first of these that is on the PATH. */
    public static Path require(String... names) {
        return require(List.of(), names);
    }

    /** The first of these that is in a preferred folder or on the PATH. */
    public static Path require(List<Path> preferred, String... names) {
        List<Path> folders = Stream.concat(
                        preferred.stream(),
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of))
                .toList();
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isPresent()) {
            return found.get();
        }
        String missing = String.join(" or ", names) + " is not installed";
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(missing);
        }
        System.err.println(missing + ", so a test is skipped");
        return abort(missing);
    }
}

package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.distribution.Parlour;
import org.parlour.server.cluster.Programs;

/** The zip, unpacked. */
record Release(Path home, String version) {
    /** Uses the system's {@code unzip}, since Java's readers drop the files' modes. */
    static Release unpack(Path folder) throws IOException {
        String zip = System.getProperty("parlour.zip");
        assumeTrue(zip != null, "A quick build makes no zip");
        Programs.require("unzip");
        Parlour.Result unzip = program("unzip", "-q", zip, "-d", Files.createDirectories(folder))
                .run();
        assertThat(unzip.status()).as(unzip.err()).isZero();
        String version = Files.readString(Parlour.HOME.resolve("VERSION")).strip();
        assertThat(folder.toFile().list()).containsExactly("parlour-" + version);
        return new Release(folder.resolve("parlour-" + version), version);
    }

    /** Any program, run as the tests run Parlour, which is left to work out its own name. */
    static Parlour program(Object... words) {
        Parlour program = Parlour.parlour(words).env("PARLOUR_COMMAND", "");
        program.process().command().remove(0);
        return program;
    }

    Path script() {
        return home.resolve("bin/parlour");
    }

    List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(home.resolve(folder))) {
            return paths.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}

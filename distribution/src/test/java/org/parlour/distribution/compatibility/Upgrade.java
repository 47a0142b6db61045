package org.parlour.distribution.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.parlour.distribution.Installed;
import org.parlour.distribution.Jdk;

/** Does to a copy of a release's sample plugin what the changelog tells its author to do. */
final class Upgrade {
    /** What the upgrade steps delete, as regular expressions. */
    private static final List<String> DELETIONS =
            List.of("\\.keepingCase\\(\\)", "@Override\\s+public boolean keepsCase\\(\\) \\{[^}]*}");

    private Upgrade() {}

    static boolean isNeeded(Path release) throws IOException {
        for (Path file : sources(release)) {
            String source = Files.readString(file);
            if (!upgraded(source).equals(source)) {
                return true;
            }
        }
        return false;
    }

    /** The release's plugins folder: as it was kept, unless its jar needs an upgrade step. */
    static Path plugins(Path release, Path scratch) throws IOException {
        return isNeeded(release) ? rebuild(release, scratch) : release.resolve("plugins");
    }

    /** A copy of the release's plugins folder, with the jar built from the upgraded source against today's API. */
    static Path rebuild(Path release, Path scratch) throws IOException {
        Path classes = scratch.resolve("classes");
        Path copies = Files.createDirectories(scratch.resolve("source"));
        List<Object> javac = new ArrayList<>(List.of("-p", Installed.api(), "-d", classes));
        for (Path file : sources(release)) {
            javac.add(Files.writeString(copies.resolve(file.getFileName()), upgraded(Files.readString(file))));
        }
        Jdk.run("javac", javac.toArray());

        Path plugins = Files.createDirectories(scratch.resolve("upgraded"));
        for (Path file : Released.files(release.resolve("plugins"), ".*")) {
            Files.copy(file, plugins.resolve(file.getFileName()));
        }
        Path jar = plugins.resolve("lanterns.jar");
        Jdk.run("jar", "--create", "--file", jar, "-C", classes, ".", "-C", release.resolve("plugin"), "META-INF");
        return plugins;
    }

    private static List<Path> sources(Path release) throws IOException {
        return Released.files(release.resolve("plugin"), ".*\\.java");
    }

    private static String upgraded(String source) {
        return source.replaceAll(String.join("|", DELETIONS), "");
    }
}

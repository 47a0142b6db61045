package org.parlour.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The project's own jars in the built installation. */
public final class Installed {
    private Installed() {}

    public static List<Path> platform() throws IOException {
        return jars("lib", "(platform-|launcher).*\\.jar");
    }

    public static List<Path> games() throws IOException {
        return jars("games", ".*\\.jar");
    }

    public static Path api() throws IOException {
        return jars("lib", "platform-api.*\\.jar").get(0);
    }

    public static Map<String, byte[]> files(Path jar) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    private static List<Path> jars(String folder, String name) throws IOException {
        try (Stream<Path> files = Files.walk(Parlour.HOME.resolve(folder))) {
            return files.filter(file -> file.getFileName().toString().matches(name))
                    .sorted()
                    .toList();
        }
    }
}

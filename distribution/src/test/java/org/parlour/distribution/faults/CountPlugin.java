package org.parlour.distribution.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.parlour.distribution.Installed;
import org.parlour.distribution.Jdk;
import org.parlour.distribution.Parlour;

/** The editions of the plugin in faults/Count.java.txt, each compiled when it is first needed. */
enum CountPlugin {
    FIRST(1, "1 2 3", false),
    /** Its {@code throw} is harmless. */
    REPAIRED(1, "1 2 3", true),
    /** New matches count tenfold, and old ones as before. */
    SECOND(2, "1 2 3", false),
    /** It has dropped a move, and kept its version. */
    CARELESS(1, "1 2", false);

    private static final Map<CountPlugin, Path> JARS = new EnumMap<>(CountPlugin.class);

    private final int rules;
    private final String numbers;
    private final boolean repaired;

    CountPlugin(int rules, String numbers, boolean repaired) {
        this.rules = rules;
        this.numbers = numbers;
        this.repaired = repaired;
    }

    Path jar() throws IOException {
        if (!JARS.containsKey(this)) {
            JARS.put(this, build(Files.createTempDirectory(Parlour.HOME.getParent(), "count")));
        }
        return JARS.get(this);
    }

    private Path build(Path folder) throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("org.parlour.api.Game"), "count.Count");
        Files.writeString(services.resolve("org.parlour.api.Bot"), "count.Count");
        String source = Files.readString(Parlour.ROOT.resolve("distribution/src/test/resources/faults/Count.java.txt"))
                .replace("$RULES", Integer.toString(rules))
                .replace("$NUMBERS", numbers)
                .replace("$REPAIRED", Boolean.toString(repaired));
        Path jar = folder.resolve("count.jar");
        Jdk.run(
                "javac",
                "-cp",
                Installed.api(),
                "-d",
                classes,
                Files.writeString(folder.resolve("Count.java"), source));
        Jdk.run("jar", "--create", "--file", jar, "-C", classes, ".");
        return jar;
    }
}

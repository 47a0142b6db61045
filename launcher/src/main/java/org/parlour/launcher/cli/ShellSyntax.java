package org.parlour.launcher.cli;

import java.io.File;
import java.nio.file.Path;

/** Writes commands for people to copy. */
public final class ShellSyntax {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private ShellSyntax() {}

    /** What the shell means by {@code ~}. */
    public static Path home() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }

    /** One word as a shell needs it. */
    public static String quote(Object word) {
        return WINDOWS ? forWindows(word.toString()) : forPosix(word);
    }

    static String forWindows(String word) {
        return word.matches("[\\p{L}\\p{N}_./:\\\\+-]+") ? word : '"' + word + '"';
    }

    private static String forPosix(Object word) {
        String text = word instanceof Path && word.toString().startsWith("-") ? "./" + word : word.toString();
        String home = home() + "/";
        boolean atHome = text.startsWith(home) && home.length() > 2;
        String rest = atHome ? text.substring(home.length()) : text;
        return (atHome ? "~/" : "")
                + (rest.matches("[\\p{L}\\p{N}_./:=+-]+") ? rest : "'" + rest.replace("'", "'\\''") + "'");
    }
}

package org.parlour.launcher.play;

import java.util.List;
import org.parlour.engine.input.Spelling;

/**
 * A line that begins with a slash.
 *
 * @param name the first word, tidied, such as {@code /save}
 * @param argument the rest as it was typed, since it may be a file's name
 */
record SlashCommand(String name, String argument) {
    static boolean isCommand(String line) {
        return Spelling.tidy(line).startsWith("/");
    }

    static boolean isQuit(String line) {
        return List.of("/quit", "/exit").contains(of(line).name());
    }

    static SlashCommand of(String line) {
        List<String> parts = List.of(line.strip().split("[\\s\\p{Z}]+", 2));
        return new SlashCommand(Spelling.tidy(parts.get(0)), parts.size() > 1 ? parts.get(1) : "");
    }
}

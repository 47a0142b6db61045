package org.parlour.launcher.authoring;

/** Writes commands that can be pasted. */
final class Shell {
    private Shell() {}

    static String quote(Object word) {
        String text = word.toString();
        return text.matches("[\\p{L}\\p{N}_./:=+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}

package org.parlour.launcher.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/** A text file being written, whose errors are put into words. */
final class OutputFile implements AutoCloseable {
    private final Path path;
    private final Words words;
    private final Writer writer;

    OutputFile(Path path, Words words) {
        this.path = path;
        this.words = words;
        try {
            this.writer = new BufferedWriter(new FileWriter(path.toFile(), UTF_8));
        } catch (IOException e) {
            throw error(path, e, words);
        }
    }

    /** Refuses before hours of play what would fail after them, and leaves the file as it is. */
    static void checkWritable(Path path, Words words) {
        Path folder = path.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(path)) {
            throw words.refuse("simulate.file.folder", path.toString());
        }
        if (!Files.isDirectory(folder)) {
            throw words.refuse("simulate.file.missing", path.toString());
        }
        if (!Files.isWritable(Files.exists(path) ? path : folder)) {
            throw words.refuse("simulate.file.denied", path.toString());
        }
    }

    void println(String line) {
        try {
            writer.append(line).append('\n');
        } catch (IOException e) {
            throw error(path, e, words);
        }
    }

    @Override
    public void close() {
        try {
            writer.close();
        } catch (IOException e) {
            throw error(path, e, words);
        }
    }

    static InputException error(Path path, Exception e, Words words) {
        return new InputException(words.message("simulate.file", path.toString(), String.valueOf(e.getMessage())), e);
    }
}

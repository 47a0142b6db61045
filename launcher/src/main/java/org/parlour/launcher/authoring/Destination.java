package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.OutputFile;

/** Where a jar or a model is written, in a folder that need not be there yet. */
record Destination(Path file, Words words) {
    void makeFolder() {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void write(byte[] contents) {
        makeFolder();
        try (OutputFile out = new OutputFile(file)) {
            out.out().write(contents);
            out.commit();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private InputException unwritable(IOException cause) {
        return new InputException(words.message("pack.unwritable", file.toString(), cause.toString()), cause);
    }
}

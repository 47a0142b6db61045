package org.parlour.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.table.files.AtomicFile;

/**
 * A file that a command writes, with its errors in words. An ordinary file changes only at {@link #commit}. A pipe, a device
 * or a stream that the shell has opened cannot be replaced, and is written as the command goes.
 */
public final class OutputFile implements AutoCloseable {
    private static final Words WORDS = Words.engine().with(Folder.of(OutputFile.class, "parlour.usage"));

    private final Path path;
    private final @Nullable AtomicFile replacement;
    private final OutputStream unbuffered;
    private final OutputStream out;

    /** Opens a file that has passed {@link #check}. */
    public OutputFile(Path path) {
        this.path = path;
        try {
            replacement = isStream(path) ? null : AtomicFile.forOutput(path);
            unbuffered = replacement == null ? openStream(path) : replacement.out();
        } catch (IOException e) {
            throw error(e);
        }
        out = new BufferedOutputStream(unbuffered);
    }

    /**
     * Refuses a file that cannot be written or must not be lost, and changes nothing.
     *
     * @param mayReplace is asked about an ordinary file that is not empty
     * @return where the path leads, which is the same for two names of one file
     */
    public static Path check(Path path, Predicate<Path> mayReplace) {
        Path target;
        try {
            target = AtomicFile.target(path);
        } catch (IOException e) {
            throw WORDS.refuse("output.missing", path.toString());
        }
        if (Files.isDirectory(path)) {
            throw WORDS.refuse("output.folder", path.toString());
        }
        if (isStream(path)) {
            return target;
        }
        if (!Files.isWritable(target.resolveSibling(".")) || (Files.exists(target) && !Files.isWritable(target))) {
            throw WORDS.refuse("output.denied", path.toString());
        }
        if (target.toFile().length() > 0 && !mayReplace.test(path)) {
            throw WORDS.refuse("output.taken", path.toString());
        }
        return target;
    }

    /** For a library to write to, but not to close. */
    public OutputStream out() {
        return out;
    }

    public void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw error(e);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw error(e);
        }
    }

    /** Makes what was written the file's content. */
    public void commit() {
        flush();
        try {
            if (replacement != null) {
                replacement.commit();
            }
        } catch (IOException e) {
            throw error(e);
        }
    }

    @Override
    public void close() {
        try {
            if (replacement != null) {
                replacement.close();
            } else if (standardStream(path).isEmpty()) {
                unbuffered.close();
            }
        } catch (IOException e) {
            throw error(e);
        }
    }

    /** Says that this file could not be written. */
    public InputException error(Exception cause) {
        return new InputException(
                WORDS.message("output.failed", path.toString(), String.valueOf(cause.getMessage())), cause);
    }

    private static boolean isStream(Path path) {
        return (Files.exists(path) && !Files.isRegularFile(path))
                || path.startsWith("/dev/fd")
                || standardStream(path).isPresent();
    }

    /** Opened anew, a standard stream that goes to a file would write over what the command prints. */
    private static OutputStream openStream(Path path) throws IOException {
        Optional<FileDescriptor> standard = standardStream(path);
        return standard.isPresent() ? new FileOutputStream(standard.get()) : new FileOutputStream(path.toFile(), true);
    }

    private static Optional<FileDescriptor> standardStream(Path path) {
        try {
            if (Files.isSameFile(path, Path.of("/dev/stdout"))) {
                return Optional.of(FileDescriptor.out);
            }
            return Files.isSameFile(path, Path.of("/dev/stderr")) ? Optional.of(FileDescriptor.err) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}

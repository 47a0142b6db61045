package org.parlour.table.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Replaces an ordinary file in one step. The new content goes to a temporary file beside it, which {@link #commit} renames over it.
 * Until then the old file is whole, and closing deletes the temporary file.
 */
public final class AtomicFile implements Closeable {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path temporary;

    /** Unlike a channel, this stream also works on a thread that has been interrupted. */
    private final FileOutputStream out;

    private AtomicFile(Path file, boolean ownerOnly) throws IOException {
        target = target(file);
        temporary = target.resolveSibling(".parlour-" + UUID.randomUUID() + ".tmp");
        if (ownerOnly) {
            OwnerOnly.createFile(temporary);
        } else {
            Files.createFile(temporary);
        }
        try {
            out = new FileOutputStream(temporary.toFile());
        } catch (IOException e) {
            Files.delete(temporary);
            throw e;
        }
    }

    /** For a file that only its owner may read, whoever could read the old one. */
    public static AtomicFile ownerOnly(Path file) throws IOException {
        return new AtomicFile(file, true);
    }

    /** For a command's output, which keeps the old file's permissions. The temporary file also goes if Ctrl-C ends the JVM. */
    public static AtomicFile forOutput(Path file) throws IOException {
        AtomicFile output = new AtomicFile(file, Files.exists(file));
        output.temporary.toFile().deleteOnExit();
        try {
            Files.setPosixFilePermissions(output.temporary, Files.getPosixFilePermissions(file));
        } catch (IOException | UnsupportedOperationException e) {
            // There is no old file, or its file system has no permissions.
        }
        return output;
    }

    /** The file that a path leads to, even if it is not there yet. It is replaced, and links to it stay. */
    public static Path target(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemLoopException(file.toString());
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        Path folder = target.getParent();
        return folder == null ? target : folder.toRealPath().resolve(target.getFileName());
    }

    /** Takes the new content, and is not buffered. */
    public OutputStream out() {
        return out;
    }

    /** Puts the temporary file on the disk, and then in the file's place. */
    public void commit() throws IOException {
        out.getFD().sync();
        out.close();
        Files.move(temporary, target, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}

package org.parlour.host.records;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.parlour.host.records.RecordFormat.WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;

/** Writes records. {@link RecordReader} reads them. */
public final class Records {
    private Records() {}

    /** The record as JSON on one line. */
    public static String json(MatchRecord record) {
        return RecordFormat.write(record).toString();
    }

    /**
     * Replaces the file in one step, so that a kill or a full disk leaves the earlier save whole.
     *
     * @throws InputException naming the file, if it cannot be written
     */
    public static void save(MatchRecord record, Path file) {
        try {
            // A link is followed, or it would be replaced and its target left stale.
            replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), json(record) + "\n");
        } catch (IOException e) {
            throw new InputException(WORDS.message("records.unwritable", file.toString(), FileTrouble.of(e)), e);
        }
    }

    private static void replace(Path file, String content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(WORDS.say("records.file.special"));
        }
        Path draft = file.resolveSibling(".parlour-" + UUID.randomUUID() + ".tmp");
        try {
            Files.writeString(draft, content, CREATE_NEW, WRITE, DSYNC);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}

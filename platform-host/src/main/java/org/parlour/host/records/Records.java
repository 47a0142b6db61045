package org.parlour.host.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.parlour.host.records.RecordFormat.WORDS;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;
import tools.jackson.core.exc.JacksonIOException;

/** Writes records. {@link RecordReader} reads them. */
public final class Records {
    private Records() {}

    /** The record as JSON on one line. */
    public static String json(MatchRecord record) {
        StringWriter json = new StringWriter();
        RecordFormat.write(record, json);
        return json.toString();
    }

    /**
     * Replaces the file in one step, so that a kill or a full disk leaves the earlier save whole.
     *
     * @throws InputException naming the file, if it cannot be written
     */
    public static void save(MatchRecord record, Path file) {
        try {
            // A link is followed, or it would be replaced and its target left stale.
            replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), record);
        } catch (IOException e) {
            throw new InputException(WORDS.message("records.unwritable", file.toString(), FileErrors.of(e)), e);
        }
    }

    private static void replace(Path file, MatchRecord record) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(WORDS.say("records.file.special"));
        }
        Path draft = file.resolveSibling(".parlour-" + UUID.randomUUID() + ".tmp");
        try {
            writeAndSync(Files.createFile(draft), record);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeAndSync(Path file, MatchRecord record) throws IOException {
        // Unlike a channel, this stream also works on a thread that has been interrupted.
        try (FileOutputStream bytes = new FileOutputStream(file.toFile());
                Writer out = new OutputStreamWriter(bytes, UTF_8.newEncoder())) {
            RecordFormat.write(record, out);
            out.write('\n');
            out.flush();
            bytes.getFD().sync();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}

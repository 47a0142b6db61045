package org.parlour.host.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.host.records.RecordFormat.WORDS;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;
import org.parlour.table.files.AtomicFile;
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
     * Replaces the file in one step, so that a kill or a full disk leaves the earlier save whole. A record shows every hand,
     * so only the file's owner can read it.
     *
     * @throws InputException naming the file, if it cannot be written
     */
    public static void save(MatchRecord record, Path file) {
        try {
            replace(file, record);
        } catch (IOException e) {
            throw new InputException(WORDS.message("records.unwritable", file.toString(), FileErrors.of(e)), e);
        }
    }

    private static void replace(Path file, MatchRecord record) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(WORDS.say("records.file.special"));
        }
        try (AtomicFile save = AtomicFile.ownerOnly(file)) {
            Writer out = new OutputStreamWriter(save.out(), UTF_8.newEncoder());
            RecordFormat.write(record, out);
            out.write('\n');
            out.flush();
            save.commit();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}

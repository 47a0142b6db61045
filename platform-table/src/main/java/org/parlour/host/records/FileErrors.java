package org.parlour.host.records;

import static org.parlour.host.records.RecordFormat.WORDS;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.parlour.engine.text.Message;

/** Says what went wrong with a file. The JDK's commonest exceptions give only its name. */
final class FileErrors {
    private FileErrors() {}

    static Message of(Throwable e) {
        if (e instanceof NoSuchFileException) {
            return WORDS.message("records.file.missing");
        }
        if (e instanceof AccessDeniedException) {
            return WORDS.message("records.file.denied");
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return language -> reason != null ? reason : e.toString();
    }
}

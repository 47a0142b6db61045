package org.parlour.launcher.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.host.records.Records;

/** Where a match is saved after every step: a file that the player named, or else one on the {@link Shelf}. */
final class SaveFile {
    private final Shelf shelf;
    private volatile Path path;
    private volatile boolean written;

    SaveFile(Path path, Shelf shelf) {
        this.path = path;
        this.shelf = shelf;
    }

    Path path() {
        return path;
    }

    /** Whether the file holds the latest step. */
    boolean isUpToDate() {
        return written;
    }

    /** The match came from the file, which need not be written until it changes. */
    void wasRead() {
        written = true;
    }

    /** Whether there is anything to lose in the file. */
    static boolean isTaken(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    boolean wouldOverwrite(Path target) {
        return isTaken(target) && !isOwn(target);
    }

    /** Saves, or throws an {@link InputException} that says why it cannot. */
    void save(MatchRecord record) {
        written = false;
        if (shelf.holds(path)) {
            shelf.prepare();
        }
        Records.save(record, path);
        written = true;
    }

    /** A full disk must not end the game, so this only says what went wrong. */
    Optional<Message> tryToSave(MatchRecord record) {
        try {
            save(record);
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e);
        }
    }

    /** Writes a copy, which takes over from a file that is on the shelf or cannot be written. */
    void saveAs(Path target, MatchRecord record) {
        if (isOwn(target)) {
            save(record);
            return;
        }
        Records.save(record, target);
        if (shelf.holds(path) || !written) {
            discard();
            path = target;
            written = true;
        }
    }

    /** Deletes the file if it is on the shelf. */
    void discard() {
        if (shelf.holds(path)) {
            // One that cannot be deleted is only a spare copy.
            boolean unused = path.toFile().delete();
        }
    }

    private boolean isOwn(Path target) {
        try {
            return Files.isSameFile(path, target);
        } catch (IOException e) {
            return false;
        }
    }
}

package org.parlour.launcher.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.host.records.Records;

/** Where a match is saved after every step. */
final class SaveFile {
    private final Lock saving = new ReentrantLock(true);
    private volatile Path path;

    /** True while its name is one that Parlour made up. */
    private boolean provisional;

    private volatile boolean upToDate;

    private SaveFile(Path path, boolean provisional, boolean upToDate) {
        this.path = path;
        this.provisional = provisional;
        this.upToDate = upToDate;
        // Ctrl-C lets a save end and no other begin, or its temporary file would be left behind.
        Runtime.getRuntime().addShutdownHook(new Thread(saving::lock));
    }

    static SaveFile named(Path path) {
        return new SaveFile(path, false, false);
    }

    static SaveFile provisional(Path path) {
        return new SaveFile(path, true, false);
    }

    /** The file that the match came from, which is left as it is until there is something new. */
    static SaveFile resumed(Path path) {
        return new SaveFile(path, false, true);
    }

    /** Whether there is anything to lose in the file. */
    static boolean isTaken(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    Path path() {
        return path;
    }

    /** Whether the file holds the latest step. */
    boolean isUpToDate() {
        return upToDate;
    }

    boolean wouldOverwrite(Path target) {
        return isTaken(target) && !isOwn(target);
    }

    /** Saves, or throws an {@link InputException} that says why it cannot. */
    void save(MatchRecord record) {
        saving.lock();
        try {
            Records.save(record, path);
            upToDate = true;
        } catch (InputException e) {
            upToDate = false;
            throw e;
        } finally {
            saving.unlock();
        }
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

    /** Tries to save, unless the file already holds the latest step. */
    Optional<Message> catchUp(MatchRecord record) {
        return upToDate ? Optional.empty() : tryToSave(record);
    }

    /** Writes a copy, which takes over from a file that is provisional or cannot be written. */
    void saveAs(Path target, MatchRecord record) {
        if (isOwn(target)) {
            save(record);
            return;
        }
        Records.save(record, target);
        if (provisional || !upToDate) {
            discardIfProvisional();
            path = target;
            provisional = false;
            upToDate = true;
        }
    }

    /** Says whether it was provisional. One that cannot be deleted is only a spare copy. */
    boolean discardIfProvisional() {
        boolean unused = provisional && path.toFile().delete();
        return provisional;
    }

    boolean isOwn(Path target) {
        try {
            return Files.isSameFile(path, target);
        } catch (IOException e) {
            return false;
        }
    }
}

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

/** Where a match is saved after every step. The table's thread and the console's both use it. */
final class SaveFile {
    private final Lock saving = new ReentrantLock(true);
    private volatile Path path;

    /** True while its name is one that Parlour made up. */
    private boolean provisional;

    private volatile boolean upToDate;
    private MatchRecord latest;

    private SaveFile(Path path, boolean provisional, boolean upToDate, MatchRecord latest) {
        this.latest = latest;
        this.path = path;
        this.provisional = provisional;
        this.upToDate = upToDate;
        // Ctrl-C lets a save end and no other begin, or its temporary file would be left behind.
        Runtime.getRuntime().addShutdownHook(new Thread(saving::lock));
    }

    static SaveFile named(Path path, MatchRecord record) {
        return new SaveFile(path, false, false, record);
    }

    static SaveFile provisional(Path path, MatchRecord record) {
        return new SaveFile(path, true, false, record);
    }

    /** The file that the match came from, which is left as it is until there is something new. */
    static SaveFile resumed(Path path, MatchRecord record) {
        return new SaveFile(path, false, true, record);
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
        locked(() -> {
            latest = record;
            try {
                Records.save(record, path);
                upToDate = true;
            } catch (InputException e) {
                upToDate = false;
                throw e;
            }
        });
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

    /** Tries to save, unless the file already holds the latest step. The table must not be playing. */
    Optional<Message> catchUp() {
        return upToDate ? Optional.empty() : tryToSave(latest);
    }

    /** Writes a copy, which takes over from a file that is provisional or cannot be written. */
    void saveAs(Path target) {
        locked(() -> {
            if (isOwn(target)) {
                save(latest);
                return;
            }
            Records.save(latest, target);
            if (provisional || !upToDate) {
                discardIfProvisional();
                path = target;
                provisional = false;
                upToDate = true;
            }
        });
    }

    private void locked(Runnable work) {
        saving.lock();
        try {
            work.run();
        } finally {
            saving.unlock();
        }
    }

    /** Says whether it was provisional. One that cannot be deleted is only a spare copy. */
    boolean discardIfProvisional() {
        boolean unused = provisional && path.toFile().delete();
        return provisional;
    }

    private boolean isOwn(Path target) {
        return isSame(path, target);
    }

    static boolean isSame(Path file, Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException e) {
            return false;
        }
    }
}

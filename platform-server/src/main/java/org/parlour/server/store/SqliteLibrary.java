package org.parlour.server.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library without leaving it on disk. The driver unpacks a copy for each process and deletes it
 * only on a clean exit, so here it unpacks into a private folder, which is deleted as soon as the library is loaded.
 */
final class SqliteLibrary {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteLibrary.class);
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";
    private static final String PREFIX = "parlour-sqlite-";
    /** A younger folder may belong to a server that is starting. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    private static boolean loaded;

    private SqliteLibrary() {}

    /** Throws an {@code InputException} that names the folder, if it cannot be used. */
    static synchronized void load() {
        if (loaded) {
            return;
        }

        String temporary = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
        try {
            Path folder = Files.createTempDirectory(Path.of(temporary), PREFIX);
            try {
                System.setProperty(FOLDER_PROPERTY, folder.toString());
                SQLiteJDBCLoader.initialize();
                loaded = true;
                deleteAbandonedBeside(folder);
            } finally {
                System.setProperty(FOLDER_PROPERTY, temporary);
                delete(folder);
            }
        } catch (Exception e) {
            if (!loaded) {
                throw new InputException(Problem.WORDS.message("store.temporary", temporary), e);
            }
            LOG.debug("Abandoned copies of SQLite's library could not be deleted", e);
        }
    }

    /** A folder stays if its server was killed while loading, or on Windows, which cannot delete a library in use. */
    private static void deleteAbandonedBeside(Path own) throws IOException {
        Instant cutoff = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(own.resolve(".."), PREFIX + "*")) {
            for (Path folder : folders) {
                // Another user could make a link or a folder of this name, to have other files deleted.
                if (Files.isDirectory(folder, NOFOLLOW_LINKS)
                        && Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(own))
                        && Files.getLastModifiedTime(folder).toInstant().isBefore(cutoff)) {
                    delete(folder);
                }
            }
        }
    }

    /** Leaves whatever cannot be deleted. */
    private static void delete(Path folder) {
        Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
        folder.toFile().delete();
    }
}

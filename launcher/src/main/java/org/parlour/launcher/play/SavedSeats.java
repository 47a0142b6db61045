package org.parlour.launcher.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import org.parlour.engine.input.Spelling;
import org.parlour.table.files.AtomicFile;
import org.parlour.table.files.OwnerOnly;

/** The seats that were taken from this account at one match on a server, so that a name leads back to its seat. */
final class SavedSeats {
    private final Path file;
    private final Properties links = new Properties();

    SavedSeats(SaveFolder saves, String link) {
        file = saves.folder()
                .resolve("seats")
                .resolve(UUID.nameUUIDFromBytes(matchLink(link).getBytes(UTF_8)) + ".properties");
        try (InputStream in = Files.newInputStream(file)) {
            links.load(in);
        } catch (IOException | IllegalArgumentException e) {
            // Then no seat is remembered.
        }
    }

    /** A table's link without its token. */
    static String matchLink(String link) {
        return link.replaceFirst("#/\\w+/([\\w-]+).*", "#/match/$1");
    }

    Optional<String> of(String name) {
        return Optional.ofNullable(links.getProperty(Spelling.tidy(name)));
    }

    /** The seat's link, if there is just one. */
    Optional<String> only() {
        return links.stringPropertyNames().stream()
                .filter(any -> links.size() == 1)
                .map(links::getProperty)
                .findFirst();
    }

    /** Says whether the link could be kept. */
    boolean add(String name, String link) {
        links.setProperty(Spelling.tidy(name), link);
        try {
            OwnerOnly.createFolders(Objects.requireNonNull(file.getParent()));
            try (AtomicFile replaced = AtomicFile.ownerOnly(file)) {
                links.store(replaced.out(), null);
                replaced.commit();
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}

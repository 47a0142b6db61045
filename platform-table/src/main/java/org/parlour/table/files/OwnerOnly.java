package org.parlour.table.files;

import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Files and folders that hold players' secrets. Without POSIX permissions, they get what their folder gives them. */
public final class OwnerOnly {
    private OwnerOnly() {}

    /** Creates a file that is private from the start: whoever opened it before a later change could go on reading. */
    public static void createFile(Path file) throws IOException {
        Files.createFile(file, permissions(file, "rw-------"));
    }

    /** Creates a folder, and any above it, unless it is there. */
    public static void createFolders(Path folder) throws IOException {
        // Java 17 would refuse a link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
        }
    }

    /** Makes private what everyone can read. What is shared with a group alone was meant to be, and stays so. */
    public static void restrictIfPublic(Path path) {
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
            if (permissions.contains(OTHERS_READ) || permissions.contains(OTHERS_EXECUTE)) {
                permissions.retainAll(PosixFilePermissions.fromString("rwx------"));
                Files.setPosixFilePermissions(path, permissions);
            }
        } catch (IOException | UnsupportedOperationException e) {
            // It is not there, it is someone else's, or its file system has no permissions.
        }
    }

    private static FileAttribute<?>[] permissions(Path path, String permissions) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}

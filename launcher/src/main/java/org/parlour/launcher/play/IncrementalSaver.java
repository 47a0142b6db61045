package org.parlour.launcher.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.host.records.Records;

/**
 * Saves a record as {@link Records#save} does, but adds new steps to a long file in place when that is safe.
 *
 * <p>It is safe when the change is one write within the file's last disk block, which a kill cannot cut in two and
 * which needs no new space. Any other change, such as an undo or a step that begins a new block, replaces the file.
 */
final class IncrementalSaver {
    private static final int BLOCK = 4096;

    /** A smaller file is replaced about as quickly as it is changed. */
    private static final int LEAST_SIZE = 16 * BLOCK;

    /** What follows the last step in a file. */
    private static final String ENDING = "]}\n";

    private record LastSave(MatchRecord record, String fileStamp) {}

    private @Nullable LastSave last;

    /** Saves, or throws an {@code InputException} that says why it cannot. */
    synchronized void save(MatchRecord record, Path file) {
        LastSave earlier = last;
        last = null;
        if (earlier == null || !append(earlier, record, file)) {
            Records.save(record, file);
        }
        try {
            last = new LastSave(record, stamp(file));
        } catch (IOException e) {
            // The record is saved, and the next save will replace the file.
        }
    }

    private static boolean append(LastSave earlier, MatchRecord record, Path file) {
        long size = file.toFile().length();
        if (size < LEAST_SIZE || !onlyAddsSteps(earlier.record, record)) {
            return false;
        }
        List<Step> added = record.steps()
                .subList(earlier.record.steps().size(), record.steps().size());
        int header = Records.json(withSteps(record, List.of())).lastIndexOf('[') + 1;
        byte[] tail = ("," + Records.json(withSteps(record, added)).substring(header) + "\n").getBytes(UTF_8);
        long start = size - ENDING.length();
        try {
            if (start % BLOCK + tail.length > BLOCK || !stamp(file).equals(earlier.fileStamp)) {
                return false;
            }
            try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rwd")) {
                // Growing by spaces first keeps the JSON valid if there is no room, or the power fails in between.
                out.seek(size);
                out.write(" ".repeat(tail.length - ENDING.length()).getBytes(UTF_8));
                out.seek(start);
                out.write(tail);
            }
            return true;
        } catch (IOException e) {
            // Replacing the file either works or says what is wrong.
            return false;
        }
    }

    /** Whether the later record is the earlier one with more steps, and differs in no other field. */
    private static boolean onlyAddsSteps(MatchRecord earlier, MatchRecord later) {
        int count = earlier.steps().size();
        return count > 0
                && count < later.steps().size()
                && later.outcome().isEmpty()
                && later.steps().subList(0, count).equals(earlier.steps())
                && later.equals(withSteps(earlier, later.steps()));
    }

    private static MatchRecord withSteps(MatchRecord record, List<Step> steps) {
        return new MatchRecord(
                record.game(),
                record.rules(),
                record.players(),
                record.bots(),
                record.options(),
                record.chance(),
                steps);
    }

    /** Differs for another file, and when another program has written to this one. */
    private static String stamp(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return file + " " + attributes.fileKey() + " " + attributes.size() + " " + attributes.lastModifiedTime();
    }
}

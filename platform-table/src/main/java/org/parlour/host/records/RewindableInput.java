package org.parlour.host.records;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.parlour.engine.input.Limit;

/**
 * The bytes of a file of records, which can be rewound to the start of the current one. A parser reads ahead, and
 * cannot go on after an error, so each record has a parser of its own. Of a record on one line, as Parlour writes them,
 * only the latest bytes are kept: no other record can begin in the earlier ones.
 */
final class RewindableInput extends InputStream {
    private static final int READ_AHEAD = 16 << 10;

    private final BufferedInputStream in;
    private long taken;
    private boolean exhausted;
    private int linesBefore;

    /** The bytes of the current record that are before the mark, and can no longer be read again. */
    private long dropped;

    private boolean sawNewline;
    private boolean sawText;

    RewindableInput(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** A record starts here. */
    void begin() {
        taken = 0;
        sawNewline = false;
        sawText = false;
        mark();
    }

    private void mark() {
        dropped = taken;
        in.mark((int) Math.min(Limit.RECORD.most() + READ_AHEAD, Integer.MAX_VALUE - 8));
    }

    /** Skips to just after the record, which was so many bytes long, and past the rest of its line. */
    void skipRecord(long length) throws IOException {
        in.reset();
        for (long left = length - dropped; left > 0; left--) {
            pass();
        }
        while (Character.isWhitespace(peek())) {
            pass();
        }
    }

    /** Skips from the start of a broken record to the next line that opens an object, and says if there is one. */
    boolean skipBrokenRecord() throws IOException {
        in.reset();
        boolean begun = dropped > 0;
        for (long passed = dropped; peek() >= 0 && !Limit.RECORD.isExceededBy(passed); passed++) {
            int last = pass();
            begun |= !Character.isWhitespace(last);
            if (begun && last == '\n' && peek() == '{') {
                return true;
            }
        }
        return false;
    }

    /** The line in the file of a line in the current record. */
    int line(int lineOfRecord) {
        return linesBefore + lineOfRecord;
    }

    boolean isExhausted() {
        return exhausted;
    }

    boolean isOverLimit() {
        return Limit.RECORD.isExceededBy(taken);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (isOverLimit()) {
            throw new IOException("record too large");
        }
        // A parser asks for more only when it has used what it has, so the record does not end before this point.
        if (sawText && !sawNewline && taken - dropped >= READ_AHEAD) {
            mark();
        }
        int read = in.read(buffer, offset, (int) Math.min(length, Limit.RECORD.most() + 1 - taken));
        exhausted = read < 0;
        taken += Math.max(read, 0);
        for (int at = offset; at < offset + read && !sawNewline; at++) {
            sawNewline = buffer[at] == '\n';
            sawText |= !Character.isWhitespace(buffer[at]);
        }
        return read;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int pass() throws IOException {
        int passed = in.read();
        linesBefore += passed == '\n' ? 1 : 0;
        return passed;
    }

    private int peek() throws IOException {
        in.mark(1);
        int next = in.read();
        in.reset();
        return next;
    }
}

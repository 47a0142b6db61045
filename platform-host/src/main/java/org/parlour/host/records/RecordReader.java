package org.parlour.host.records;

import static org.parlour.host.records.RecordFormat.WORDS;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the records of a file or stream one at a time, so that there may be any number of them. */
public final class RecordReader implements AutoCloseable {
    private static final Limit SIZE = Limit.of("record", 64 << 20);
    private static final Limit DEPTH = Limit.of("json-depth", 64);
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth((int) DEPTH.most())
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Metered in;
    private @Nullable JsonParser parser;
    private @Nullable JsonNode ahead;
    private @Nullable InputException fault;
    private boolean ended;

    /** Reads a stream, and closes it with itself. */
    public RecordReader(InputStream in) {
        this.in = new Metered(in);
    }

    /**
     * Opens a file.
     *
     * @throws InputException if it cannot be read
     */
    public static RecordReader open(Path file) {
        try {
            return new RecordReader(Files.newInputStream(file));
        } catch (IOException e) {
            throw new InputException(WORDS.message("records.unreadable", FileTrouble.of(e)), e);
        }
    }

    /** Whether {@link #next} has a record to give or to refuse. */
    public boolean hasNext() {
        if (ahead == null && fault == null && !ended) {
            readAhead();
        }
        return ahead != null || fault != null;
    }

    /**
     * The next record, whose moves have yet to be checked.
     *
     * @throws InputException if it is malformed. The records after it can still be read, unless its JSON is broken
     */
    public MatchRecord next() {
        if (!hasNext()) {
            throw WORDS.refuse("records.none");
        }
        JsonNode json = ahead;
        InputException refusal = fault;
        ahead = null;
        fault = null;
        if (refusal != null) {
            throw refusal;
        }
        return RecordFormat.read(Objects.requireNonNull(json));
    }

    /**
     * The one record that there is.
     *
     * @throws InputException if it is malformed, or there is not exactly one
     */
    public MatchRecord only() {
        MatchRecord record = next();
        if (hasNext()) {
            throw fault != null ? fault : WORDS.refuse("records.several");
        }
        return record;
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readAhead() {
        try {
            in.count = 0;
            if (parser == null) {
                parser = MAPPER.createParser(in);
            }
            ended = parser.nextToken() == null;
            ahead = ended ? null : MAPPER.readTree(parser);
        } catch (JacksonException e) {
            ended = true;
            fault = new InputException(explain(e), e);
        }
    }

    private Message explain(JacksonException e) {
        if (SIZE.isExceededBy(in.count)) {
            return WORDS.message("records.large", SIZE.notice());
        }
        if (parser != null && DEPTH.isExceededBy(parser.streamReadContext().getNestingDepth())) {
            return WORDS.message("records.deep", DEPTH.notice());
        }
        if (e instanceof JacksonIOException && e.getCause() != null) {
            return WORDS.message("records.unreadable", FileTrouble.of(e.getCause()));
        }
        TokenStreamLocation at = parser == null ? TokenStreamLocation.NA : parser.currentLocation();
        boolean cut = e instanceof UnexpectedEndOfInputException || in.exhausted;
        Message cause = cut
                ? WORDS.message("records.cut", at.getLineNr())
                : WORDS.message("records.json", at.getLineNr(), at.getColumnNr(), e.getOriginalMessage());
        int step = stepBeingRead();
        return step == 0 ? cause : WORDS.message("parlour.record.step", step, cause);
    }

    private int stepBeingRead() {
        if (parser == null) {
            return 0;
        }
        var path = parser.streamReadContext().pathAsPointer();
        return "steps".equals(path.getMatchingProperty()) && !path.tail().matches()
                ? path.tail().getMatchingIndex() + 1
                : 0;
    }

    /** Stops one record at the limit. Jackson's own limit is for a whole file. */
    private static final class Metered extends FilterInputStream {
        long count;
        boolean exhausted;

        Metered(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            exhausted = read < 0;
            count += Math.max(read, 0);
            if (SIZE.isExceededBy(count)) {
                throw new IOException("record too large");
            }
            return read;
        }
    }
}

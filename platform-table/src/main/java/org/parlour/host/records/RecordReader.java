package org.parlour.host.records;

import static org.parlour.host.records.RecordFormat.WORDS;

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
import tools.jackson.core.JsonPointer;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads the records of a file or stream one at a time, so that there may be any number of them. */
public final class RecordReader implements AutoCloseable {
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth((int) Limit.JSON_DEPTH.most())
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final RewindableInput input;
    private @Nullable JsonParser parser;
    private @Nullable ParsedRecord ahead;
    private @Nullable InputException fault;
    private boolean broken;
    private boolean ended;

    /** Reads a stream, and closes it with itself. */
    public RecordReader(InputStream in) {
        this.input = new RewindableInput(in);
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
            throw unreadable(e);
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
     * @throws InputException if it is malformed. The records after it can still be read
     */
    public MatchRecord next() {
        if (!hasNext()) {
            throw WORDS.refuse("records.none");
        }
        ParsedRecord parsed = ahead;
        InputException refusal = fault;
        ahead = null;
        fault = null;
        if (refusal != null) {
            throw refusal;
        }
        return Objects.requireNonNull(parsed).check();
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
            input.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readAhead() {
        try {
            ended = !seekNextRecord();
            if (!ended) {
                input.begin();
                parser = parser == null ? MAPPER.createParser(input) : parser;
                ended = parser.nextToken() == null;
                ahead = ended ? null : new ParsedRecord(parser);
            }
        } catch (JacksonException e) {
            broken = true;
            ended = e instanceof JacksonIOException;
            fault = new InputException(explain(e), e);
        } catch (IOException e) {
            ended = true;
            fault = unreadable(e);
        }
    }

    /** Moves the input to the next record, and says if there may be one. */
    private boolean seekNextRecord() throws IOException {
        if (parser == null) {
            return !broken;
        }
        long length = parser.currentLocation().getByteOffset();
        if (length < 0) {
            // Jackson counts no bytes in UTF-16, so there one parser reads on until its first error.
            return !broken;
        }
        parser.close();
        parser = null;
        if (broken) {
            broken = false;
            return input.skipBrokenRecord();
        }
        input.skipRecord(length);
        return true;
    }

    private Message explain(JacksonException e) {
        if (input.isOverLimit()) {
            return WORDS.message("records.large", Limit.RECORD.notice());
        }
        if (parser == null || e instanceof JacksonIOException) {
            return unreadable(Objects.requireNonNullElse(e.getCause(), e));
        }
        if (Limit.JSON_DEPTH.isExceededBy(parser.streamReadContext().getNestingDepth())) {
            return WORDS.message("records.deep", Limit.JSON_DEPTH.notice());
        }
        TokenStreamLocation at = parser.currentLocation();
        int line = input.line(at.getLineNr());
        Message cause = input.isExhausted()
                ? WORDS.message("records.cut", line)
                : WORDS.message("records.json", line, at.getColumnNr());
        JsonPointer path = parser.streamReadContext().pathAsPointer();
        boolean inStep =
                "steps".equals(path.getMatchingProperty()) && path.tail().getMatchingIndex() >= 0;
        return inStep ? WORDS.message("parlour.record.step", path.tail().getMatchingIndex() + 1, cause) : cause;
    }

    private static InputException unreadable(Throwable cause) {
        return new InputException(WORDS.message("records.unreadable", FileErrors.of(cause)), cause);
    }
}

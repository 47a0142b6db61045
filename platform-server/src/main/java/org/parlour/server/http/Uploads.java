package org.parlour.server.http;

import java.io.ByteArrayInputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.host.records.RecordReader;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** Reads records that strangers send. As a tree, JSON can take thirty times the memory, so it is counted first. */
final class Uploads {
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,8}");

    /** After each, the reader may go over the rest of the file again. */
    private static final int MOST_DAMAGED = 10;

    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    /** Reads the call's record and uses it. For the sake of the heap, each waits until the one before has been used. */
    synchronized <T> CompletableFuture<T> add(Call call, Function<MatchRecord, CompletableFuture<T>> use) {
        Optional<Integer> wanted = call.query("record").map(Uploads::number);
        CompletableFuture<T> result = last.thenCompose(previous -> call.elsewhere(() -> read(call.bytes(), wanted)))
                .thenCompose(use);
        last = result.handle((value, failure) -> null);
        return result;
    }

    /** Numbers a file's records as {@code parlour replay} does: from 1, with the damaged ones. */
    private static MatchRecord read(byte[] json, Optional<Integer> wanted) {
        if (Limit.UPLOAD_VALUES.isExceededBy(values(json))) {
            throw Code.LARGE.because("http.values", Limit.UPLOAD_VALUES.notice());
        }
        MatchRecord found = null;
        SortedMap<Integer, InputException> damaged = new TreeMap<>();
        int count = 0;
        try (RecordReader reader = new RecordReader(new ByteArrayInputStream(json))) {
            do {
                count++;
                try {
                    MatchRecord record = reader.next();
                    found = count == wanted.orElse(1) ? record : found;
                } catch (InputException e) {
                    damaged.put(count, e);
                }
            } while (damaged.size() <= MOST_DAMAGED && reader.hasNext());
        }
        if (damaged.size() == count || damaged.size() > MOST_DAMAGED) {
            throw Code.MALFORMED.because("upload.unreadable", Objects.requireNonNull(damaged.get(damaged.firstKey())));
        }
        if (wanted.isEmpty() && count > 1) {
            Problem several = Code.SEVERAL.because("upload.several", count);
            several.details().put("records", count);
            throw several;
        }
        if (found == null) {
            InputException fault = damaged.get(wanted.orElse(1));
            throw fault != null
                    ? Code.MALFORMED.because("upload.unreadable", fault)
                    : Code.SETUP.because("upload.absent", wanted.orElse(1), count);
        }
        return found;
    }

    private static int number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            throw Code.MALFORMED.because("upload.number");
        }
        return Integer.parseInt(text);
    }

    private static long values(byte[] json) {
        long count = 0;
        try (JsonParser parser = JsonMapper.shared().createParser(json)) {
            for (var token = parser.nextToken(); token != null; token = parser.nextToken()) {
                count += token.isStructStart() || token.isScalarValue() ? 1 : 0;
            }
        } catch (JacksonException broken) {
            // The reader goes on after a broken record. Within a record, each value follows one of these signs.
            // A run of brackets is one: the reader keeps none so deep, and has a better refusal for it.
            return IntStream.range(0, json.length)
                    .filter(at ->
                            json[at] == ',' || json[at] == '{' || (json[at] == '[' && (at == 0 || json[at - 1] != '[')))
                    .count();
        }
        return count;
    }
}

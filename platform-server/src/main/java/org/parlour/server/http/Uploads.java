package org.parlour.server.http;

import java.io.ByteArrayInputStream;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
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
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

    /** Reads the call's record and uses it. For the sake of the heap, each waits until the one before has been used. */
    synchronized <T> CompletableFuture<T> add(Call call, Function<MatchRecord, CompletableFuture<T>> use) {
        CompletableFuture<T> result = last.thenCompose(previous -> call.elsewhere(() -> read(call.bytes())))
                .thenCompose(use);
        last = result.handle((value, failure) -> null);
        return result;
    }

    private static MatchRecord read(byte[] json) {
        if (Limit.UPLOAD_VALUES.isExceededBy(values(json))) {
            throw Code.LARGE.because("http.values", Limit.UPLOAD_VALUES.notice());
        }
        try (RecordReader reader = new RecordReader(new ByteArrayInputStream(json))) {
            return reader.only();
        } catch (InputException e) {
            throw new Problem(Code.MALFORMED, e);
        }
    }

    private static long values(byte[] json) {
        long count = 0;
        try (JsonParser parser = JsonMapper.shared().createParser(json)) {
            for (var token = parser.nextToken(); token != null; token = parser.nextToken()) {
                count += token.isStructStart() || token.isScalarValue() ? 1 : 0;
            }
        } catch (JacksonException broken) {
            // The reader stops at the same place, and says what is wrong.
        }
        return count;
    }
}

package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.junit.jupiter.api.Test;

class EventStreamTest {
    private final List<String> written = new ArrayList<>();
    private final EventStream stream = new EventStream(ended -> {});

    /** A connection whose writes finish only when the test says so. */
    private final Response slow = (Response) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Response.class}, (proxy, write, args) -> {
                written.add(BufferUtil.toString((ByteBuffer) args[1]));
                return null;
            });

    @Test
    void aListenerThatDoesNotReadHoldsUpNobodyAndThenGetsTheLatest() {
        stream.start(slow, Callback.NOOP);

        for (int version = 1; version <= 10_000; version++) {
            stream.send(("{\"version\":" + version + "}").getBytes(UTF_8));
        }
        assertThat(written).hasSize(1);
        stream.succeeded();

        assertThat(written.get(1)).hasSizeLessThan(17_000).endsWith("\n\ndata: {\"version\":10000}\n\n");
    }
}

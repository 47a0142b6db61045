package org.parlour.benchmarks.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/**
 * Every connection to one server, on one thread. The generator shares its cores with the server that it measures, so
 * it uses bare sockets, and reads no more of an answer than it needs. Text here has one character for each byte.
 */
final class Loop implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(2);

    private record Alarm(long nanos, Runnable task) {}

    private final PriorityQueue<Alarm> alarms = new PriorityQueue<>(Comparator.comparingLong(Alarm::nanos));
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    private final Selector selector = Selector.open();
    private final InetSocketAddress server;

    Loop(int port) throws IOException {
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** Opens a connection. The reader is given all that is unread, and says how much of it it has used. */
    Wire connect(ToIntFunction<String> reader) {
        try {
            SocketChannel channel = SocketChannel.open(server);
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
            // Closed connections would otherwise use up the ports.
            channel.setOption(StandardSocketOptions.SO_LINGER, 0);
            Wire wire = new Wire(channel, reader);
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, wire);
            return wire;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void at(long nanos, Runnable task) {
        alarms.add(new Alarm(nanos, task));
    }

    void runFor(int seconds) throws IOException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        runUntil(() -> System.nanoTime() >= end);
    }

    void runUntil(BooleanSupplier done) throws IOException {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            selector.select(key -> ((Wire) key.attachment()).read(), 1);
            long now = System.nanoTime();
            while (!alarms.isEmpty() && alarms.element().nanos() <= now) {
                alarms.remove().task().run();
            }
            if (now - start > PATIENCE_NANOS) {
                throw new IOException("The server is too slow to measure");
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    /** One connection. */
    final class Wire {
        private final SocketChannel channel;
        private final ToIntFunction<String> reader;
        private String unread = "";

        private Wire(SocketChannel channel, ToIntFunction<String> reader) {
            this.channel = channel;
            this.reader = reader;
        }

        void send(String text) {
            ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(ISO_8859_1));
            try {
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void close() {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        boolean isOpen() {
            return channel.isOpen();
        }

        private void read() {
            try {
                if (!isOpen() || channel.read(buffer.clear()) < 0) {
                    close();
                    return;
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            unread = unread.concat(new String(buffer.array(), 0, buffer.position(), ISO_8859_1));
            for (int used = 1; used > 0 && !unread.isEmpty(); unread = unread.substring(used)) {
                used = reader.applyAsInt(unread);
            }
        }
    }
}

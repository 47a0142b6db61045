package org.parlour.benchmarks.load;

import static org.parlour.benchmarks.load.Http.between;

import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Sends what boardgame.io's client does: Socket.IO packets over a WebSocket for each player, on which the server
 * pushes each new position. It takes the cheapest way there is: no lobby, no credentials, and the same two sockets for
 * every match.
 */
final class BoardgameIoPair implements Pair {
    private static final String GAME = "/tic-tac-toe,";
    private static final String EVENT = "42" + GAME;
    private static final String UPGRADE = Http.head("GET", "/socket.io/?EIO=4&transport=websocket", "")
            + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
            + "\r\nSec-WebSocket-Key: UGFybG91ciBsb2FkIHJ1bg==" + Http.END_OF_HEAD;

    // From RFC 6455.
    private static final char TEXT_FRAME = 0x81;
    private static final int MASKED = 0x80;
    private static final int LONG_LENGTH = 126;
    private static final String PLAIN_MASK = "\0\0\0\0";

    private final List<Socket> seats;
    private final RandomGenerator random;
    private String match = "";
    private String position = "";
    private int step;

    BoardgameIoPair(Loop loop, RandomGenerator random) {
        this.seats = List.of(new Socket(loop), new Socket(loop));
        this.random = random;
    }

    @Override
    public void start(Runnable ready) {
        match = UUID.randomUUID().toString();
        step = 0;
        Runnable seated = Pair.after(2, ready);
        for (int seat = 0; seat < 2; seat++) {
            seats.get(seat).onPosition = seated;
            seats.get(seat).emit("[\"sync\",\"" + match + "\",\"" + seat + "\",null,2]");
        }
    }

    @Override
    public void move(Runnable heard, Runnable done) {
        int mover = step % 2;
        Runnable arrived = Pair.after(2, done);
        seats.get(mover).onPosition = arrived;
        seats.get(1 - mover).onPosition = () -> {
            heard.run();
            arrived.run();
        };
        String[] cells = between(position, "\"cells\":[", ']').split(",", -1);
        int[] free = IntStream.range(0, cells.length)
                .filter(cell -> cells[cell].equals("null"))
                .toArray();
        String action = "{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"mark\",\"args\":["
                + free[random.nextInt(free.length)] + "],\"playerID\":\"" + mover + "\"}}";
        seats.get(mover).emit("[\"update\"," + action + "," + step++ + ",\"" + match + "\",\"" + mover + "\"]");
    }

    @Override
    public boolean isOver() {
        return position.contains("\"gameover\":");
    }

    private final class Socket {
        private final Loop.Wire wire;
        Runnable onPosition = () -> {};
        private boolean joined;
        private String early = "";

        Socket(Loop loop) {
            wire = loop.connect(this::read);
            wire.send(UPGRADE);
        }

        void emit(String event) {
            if (joined) {
                send(EVENT + event);
            } else {
                early = event;
            }
        }

        private void send(String packet) {
            int size = packet.length();
            String length = size < LONG_LENGTH
                    ? Character.toString(MASKED | size)
                    : Character.toString(MASKED | LONG_LENGTH) + (char) (size >> 8) + (char) (size & 0xff);
            wire.send(TEXT_FRAME + length + PLAIN_MASK + packet);
        }

        private int read(String text) {
            if (text.charAt(0) != TEXT_FRAME) {
                int head = text.indexOf(Http.END_OF_HEAD);
                return head < 0 ? 0 : head + Http.END_OF_HEAD.length();
            }
            int start = text.length() > 1 && text.charAt(1) == LONG_LENGTH ? 4 : 2;
            if (text.length() < start) {
                return 0;
            }
            int end = start + (start == 2 ? text.charAt(1) : (text.charAt(2) << 8) | text.charAt(3));
            if (text.length() < end) {
                return 0;
            }
            receive(text.substring(start, end));
            return end;
        }

        /** Engine.IO opens with 0 and pings with 2, which 3 answers. Socket.IO joins with 40. */
        private void receive(String packet) {
            if (packet.startsWith(EVENT + "[\"update\"") || packet.startsWith(EVENT + "[\"sync\"")) {
                position = packet;
                onPosition.run();
            } else if (packet.startsWith("0")) {
                send("40" + GAME);
            } else if (packet.startsWith("2")) {
                send("3");
            } else if (packet.startsWith("40")) {
                joined = true;
                emit(early);
            }
        }
    }
}

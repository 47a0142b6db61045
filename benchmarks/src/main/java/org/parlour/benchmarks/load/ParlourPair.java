package org.parlour.benchmarks.load;

import static org.parlour.benchmarks.load.Http.between;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays as the browser does: a move is posted, both streams tell of it, and the opponent fetches the match. */
final class ParlourPair implements Pair {
    private static final String TOKEN = "\"token\":\"";

    /** The request that makes a match, and the steps that it then has. The first seat must be the one to move. */
    record Order(String path, String json, int steps) {
        static final Order TIC_TAC_TOE = new Order(
                "/api/matches", "{\"game\":\"tic-tac-toe\",\"seats\":[{\"name\":\"Ann\"},{\"name\":\"Bob\"}]}", 0);
    }

    private final List<Listener> seats = new ArrayList<>();
    private final Loop loop;
    private final Http http;
    private final Order order;
    private final RandomGenerator random;
    private String path = "";
    private String position = "";
    private int step;

    ParlourPair(Loop loop, Http http, Order order, RandomGenerator random) {
        this.loop = loop;
        this.http = http;
        this.order = order;
        this.random = random;
    }

    String path() {
        return path;
    }

    @Override
    public void start(Runnable ready) {
        seats.forEach(seat -> seat.stream.close());
        seats.clear();
        http.post(order.path(), "", order.json(), made -> {
            path = "/api/matches/" + between(made, "\"id\":\"", '"');
            step = order.steps();
            Runnable seated = Pair.after(2, ready);
            Listener first = new Listener(between(made, TOKEN, '"'));
            Listener second = new Listener(between(made.substring(made.lastIndexOf(TOKEN)), TOKEN, '"'));
            first.onStep = () -> look(first, seated);
            second.onStep = () -> http.get(path, second.token, seen -> seated.run());
            seats.addAll(List.of(first, second));
        });
    }

    @Override
    public void move(Runnable noticed, Runnable done) {
        Listener mover = seats.get(step % 2);
        Listener opponent = seats.get(++step % 2);
        Runnable arrived = Pair.after(3, done);
        mover.onStep = arrived;
        opponent.onStep = () -> {
            noticed.run();
            look(opponent, arrived);
        };
        String[] legal = between(position, "\"legal\":[", ']').split(",", -1);
        String json = "{\"decision\":\"" + between(position, "\"decision\":\"", '"') + "\",\"move\":"
                + legal[random.nextInt(legal.length)] + "}";
        http.post(path + "/moves?since=" + (step - 1), mover.token, json, answer -> {
            requireCurrent(answer);
            arrived.run();
        });
    }

    @Override
    public boolean isOver() {
        return between(position, "\"status\":\"", '"').equals("over");
    }

    private void look(Listener seat, Runnable then) {
        http.get(path + "?since=" + (step - 1), seat.token, answer -> {
            requireCurrent(answer);
            position = answer;
            then.run();
        });
    }

    private void requireCurrent(String match) {
        if (Integer.parseInt(between(match, "\"step\":", ',')) != step) {
            throw new IllegalStateException("Not at step " + step + ": " + match);
        }
    }

    private final class Listener {
        final Loop.Wire stream = loop.connect(this::read);
        final String token;
        Runnable onStep = () -> {};
        private int heard = -1;

        Listener(String token) {
            this.token = token;
            stream.send(Http.head("GET", path + "/events", "") + Http.END_OF_HEAD);
        }

        private int read(String text) {
            int end = text.indexOf('}') + 1;
            int told = end == 0 ? heard : Integer.parseInt(between(text, "\"step\":", '}'));
            if (told > heard) {
                heard = told;
                onStep.run();
            }
            return end;
        }
    }
}

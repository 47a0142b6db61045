package org.parlour.benchmarks.load;

import static org.parlour.benchmarks.load.Http.between;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays as the browser does: a move is posted, and each seat's stream brings the match. */
final class ParlourPair implements Pair {
    private static final String END_OF_EVENT = "}\n\n";
    private static final String TOKEN = "\"token\":\"";

    /** The request that makes a match, and the steps that it then has. The first seat must be the one to move. */
    record NewMatch(String path, String json, int steps) {
        static final NewMatch TIC_TAC_TOE = new NewMatch(
                "/api/matches", "{\"game\":\"tic-tac-toe\",\"seats\":[{\"name\":\"Ann\"},{\"name\":\"Bob\"}]}", 0);
    }

    private final List<Listener> seats = new ArrayList<>();
    private final Loop loop;
    private final Http http;
    private final NewMatch request;
    private final RandomGenerator random;
    private String path = "";
    private int step;

    ParlourPair(Loop loop, Http http, NewMatch request, RandomGenerator random) {
        this.loop = loop;
        this.http = http;
        this.request = request;
        this.random = random;
    }

    String path() {
        return path;
    }

    @Override
    public void start(Runnable ready) {
        seats.forEach(seat -> seat.stream.close());
        seats.clear();
        http.post(request.path(), "", request.json(), made -> {
            path = "/api/matches/" + between(made, "\"id\":\"", '"');
            step = request.steps();
            Runnable seated = Pair.after(2, ready);
            Listener first = new Listener(between(made, TOKEN, '"'));
            Listener second = new Listener(between(made.substring(made.lastIndexOf(TOKEN)), TOKEN, '"'));
            first.onStep = seated;
            second.onStep = seated;
            seats.addAll(List.of(first, second));
        });
    }

    @Override
    public void move(Runnable heard, Runnable done) {
        Listener mover = seats.get(step % 2);
        Listener opponent = seats.get(++step % 2);
        String position = mover.position;
        Runnable arrived = Pair.after(3, done);
        mover.onStep = arrived;
        opponent.onStep = () -> {
            heard.run();
            arrived.run();
        };
        String[] legal = between(position, "\"legal\":[", ']').split(",", -1);
        String json = "{\"decision\":\"" + between(position, "\"decision\":\"", '"') + "\",\"move\":"
                + legal[random.nextInt(legal.length)] + "}";
        http.post(path + "/moves", mover.token, json, answer -> {
            requireCurrent(answer);
            arrived.run();
        });
    }

    @Override
    public boolean isOver() {
        return between(seats.get(0).position, "\"status\":\"", '"').equals("over");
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
        String position = "";
        private int heard = -1;

        Listener(String token) {
            this.token = token;
            stream.send(Http.head("GET", path + "/events", token) + Http.END_OF_HEAD);
        }

        private int read(String text) {
            int end = text.indexOf(END_OF_EVENT) + 1;
            int told = end == 0 ? heard : Integer.parseInt(between(text, "\"step\":", ','));
            if (told > heard) {
                heard = told;
                position = text.substring(0, end);
                onStep.run();
            }
            return end;
        }
    }
}

package org.parlour.server.http;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.parlour.server.playtest.GameProject;
import org.parlour.server.playtest.Playtest;
import org.parlour.server.playtest.PlaytestJson;
import org.parlour.server.playtest.PlaytestRunner;
import org.parlour.server.problem.Code;
import tools.jackson.databind.node.JsonNodeFactory;

/** The routes of {@code parlour dev}. No other server has them. */
final class PlaytestRoutes {
    private static final Pattern LOOPBACK = Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    /** Well inside the runner's timeout. The page asks again for the rest. */
    private static final long PLAYING_ON_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final GameProject project;
    private final PlaytestRunner runner;

    PlaytestRoutes(GameProject project) {
        this.project = project;
        this.runner = new PlaytestRunner(project);
    }

    /** A page of another site could otherwise reach this port, directly or under a name that it points here. */
    static void requireLocal(Request request) {
        String host =
                Objects.toString(request.getHeaders().get(HttpHeader.HOST), "").toLowerCase(Locale.ROOT);
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (!LOOPBACK.matcher(host).matches() || (origin != null && !origin.equalsIgnoreCase("http://" + host))) {
            throw Code.FORBIDDEN.because("playtest.foreign");
        }
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/playtest", call -> answer(call, test -> {})),
                post("moves", (test, json) -> test.play(json.text("player"), json.text("move"))),
                post("change", (test, json) -> test.changePick(json.text("player"))),
                Route.post("/api/playtest/draft", this::draft),
                post("restart", (test, json) -> test.restart(number(json, "players"), json.pairs("options"))),
                post("step", (test, json) -> test.goTo(number(json, "step"))),
                post("line", (test, json) -> test.openLine(number(json, "number"))),
                post("drop", (test, json) -> test.dropLine(number(json, "number"))),
                post("bot", (test, json) -> test.setBot(json.text("player"), json.optionalText("bot"))),
                post("chance", (test, json) -> test.chooseChance(json.texts("outcomes"))),
                post("play-on", PlaytestRoutes::playOn),
                post("train", (test, json) -> project.train(json.flag("begin", true))),
                post("finding", (test, json) -> test.openFinding(number(json, "index"))),
                Route.post(
                        "/api/playtest/check",
                        call -> runner.submit(Playtest::gameAsSaved)
                                .thenCompose(game -> call.elsewhere(() -> project.check(game))
                                        .thenCompose(found -> answer(call, test -> test.showFindings(game, found))))),
                Route.get(
                        "/api/playtest/test",
                        call -> runner.submit(Playtest::asTest)
                                .thenApply(source -> Reply.ok(
                                        JsonNodeFactory.instance.objectNode().put("source", source)))));
    }

    private CompletableFuture<Reply> draft(Call call) {
        JsonBody json = call.json();
        return runner.submit(test -> Reply.ok(
                new PlaytestJson(project, test, call.language()).draft(json.text("player"), json.text("move"))));
    }

    private static void playOn(Playtest test, JsonBody json) {
        long start = System.nanoTime();
        int left = number(json, "steps");
        while (left > 0 && System.nanoTime() - start < PLAYING_ON_NANOS && test.playOn(json.flag("everyone", false))) {
            left--;
        }
    }

    private Route post(String name, BiConsumer<Playtest, JsonBody> action) {
        return Route.post("/api/playtest/" + name, call -> {
            JsonBody json = call.json();
            return answer(call, test -> action.accept(test, json));
        });
    }

    private CompletableFuture<Reply> answer(Call call, Consumer<Playtest> action) {
        String viewer = call.query("as").orElse("acting");
        OptionalInt since = call.since();
        return runner.submit(test -> {
            test.run(() -> action.accept(test));
            return Reply.ok(new PlaytestJson(project, test, call.language()).page(viewer, since));
        });
    }

    private static int number(JsonBody json, String field) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, json.requiredWhole(field)));
    }
}

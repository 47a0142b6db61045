package org.parlour.server.playtest;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.server.match.PlaytestView;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A playtest as JSON, for its page. It runs on the playtest's thread. */
public record PlaytestJson(GameProject project, Playtest playtest, Locale language) {
    /**
     * All that the page shows.
     *
     * @param viewer a player, {@code acting} for whoever must decide, {@code all}, or anything else for a spectator
     */
    public ObjectNode page(String viewer, OptionalInt since) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().putNull("match");
        playtest.draw(table -> {
            String name = viewer.equals("acting") ? acting(table.match()) : viewer;
            json.set("match", PlaytestView.of(table, playtest.version(), new Viewer(name, language, since)));
        });
        // Only now, since drawing may leave a trace.
        Playtest.Status status = playtest.status();
        json.put("error", project.error().map(error -> error.in(language)).orElse(null))
                .put("stopped", status.stopped().map(why -> why.in(language)).orElse(null))
                .put("build", status.build())
                .put("trace", status.trace())
                .put("loop", status.loop().map(why -> why.in(language)).orElse(null))
                .put("training", project.isTraining());
        project.trainingLines().stream().map(said -> said.in(language)).forEach(json.putArray("trained")::add);
        addLines(status.lines(), json);
        status.bots().kinds().forEach(json.putObject("bots")::put);
        status.dice().chosen().forEach(json.putArray("chance")::add);
        status.dice().passedOver().forEach(json.putArray("impossible")::add);
        ArrayNode findings = json.putArray("findings");
        for (GameProject.Finding finding : status.findings()) {
            findings.addObject()
                    .put("text", finding.message().in(language))
                    .put("opens", finding.record().isPresent());
        }
        return json;
    }

    /** What the first parts of a move would do. If the rules throw, it is refused, and the page is shown their trace. */
    public ObjectNode draft(String player, String move) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        Coordinator table = playtest.table();
        playtest.run(() -> json.setAll(
                PlaytestView.preview(table, playtest.version(), table.match().seat(player), move, language)));
        if (json.isEmpty()) {
            String fault = playtest.status().trace().lines().findFirst().orElse("");
            throw new Problem(Code.ILLEGAL, any -> fault);
        }
        return json;
    }

    private static String acting(Match match) {
        Seats acting = match.phase().acting();
        return acting.isEmpty() ? "all" : match.name(acting.first());
    }

    private static void addLines(LinesOfPlay lines, ObjectNode json) {
        LinesOfPlay.Line current = lines.current();
        json.put("line", current.number()).put("steps", current.steps().size());
        ArrayNode all = json.putArray("lines");
        for (LinesOfPlay.Line line : lines.all()) {
            all.addObject()
                    .put("number", line.number())
                    .put("steps", line.steps().size());
        }
        Stream.ofNullable(current.record())
                .flatMap(record -> Stream.concat(
                        record.chance().stream(), record.steps().stream().flatMap(step -> step.chance().stream())))
                .distinct()
                .sorted()
                .forEach(json.putArray("drawn")::add);
    }
}

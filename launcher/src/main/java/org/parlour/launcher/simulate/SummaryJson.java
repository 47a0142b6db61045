package org.parlour.launcher.simulate;

import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Standing;
import org.parlour.host.records.Records;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** What {@code simulate --json} prints. */
final class SummaryJson {
    private SummaryJson() {}

    static String of(Summary summary) {
        Simulation simulation = summary.simulation();
        Results results = summary.results();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("game", simulation.game().info().id())
                .put("seed", simulation.seed())
                .put("games", results.games())
                .put("moves", results.moves())
                .put("seconds", summary.seconds())
                .put("draws", results.draws())
                .put("unfinished", results.unfinished())
                .put("faults", results.faults())
                .put("botFaults", results.botFaults());
        simulation.options().forEach(json.putObject("options")::put);
        ArrayNode seats = json.putArray("seats");
        ArrayNode bots = json.putArray("bots");
        for (int index = 0; index < results.seats().size(); index++) {
            fill(seats.addObject(), results.seats().get(index), results);
            fill(
                    bots.addObject().put("name", simulation.bots().get(index)),
                    results.bots().get(index),
                    results);
        }
        put(json, "length", results.lengths());
        results.firstFault()
                .ifPresent(fault -> json.putObject("fault")
                        .put("game", fault.number())
                        .put("error", fault.cause().toString())
                        .putRawValue("record", new RawValue(Records.json(fault.record()))));
        return json.toString();
    }

    private static void fill(ObjectNode json, Standing standing, Results results) {
        putInterval(json.put("wins", standing.wins()), results.share(standing.wins()));
        put(json, "score", standing.scores());
    }

    private static void put(ObjectNode json, String name, Distribution numbers) {
        if (numbers.count() > 0) {
            ObjectNode figures = json.putObject(name).put("mean", numbers.mean().value());
            putInterval(figures, numbers.mean());
            figures.put("deviation", numbers.deviation())
                    .put("min", numbers.min())
                    .put("max", numbers.max());
        }
    }

    private static void putInterval(ObjectNode json, Estimate estimate) {
        json.putArray("interval").add(estimate.low()).add(estimate.high());
    }
}

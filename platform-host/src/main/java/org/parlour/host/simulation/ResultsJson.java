package org.parlour.host.simulation;

import java.time.Duration;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Standing;
import org.parlour.engine.simulation.Tallies;
import org.parlour.host.records.Records;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** What {@code simulate --json} prints. */
public final class ResultsJson {
    private ResultsJson() {}

    public static String of(Simulation simulation, Results results, Duration elapsed) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("game", simulation.game().info().id())
                .put("seed", simulation.seed())
                .put("games", results.games())
                .put("independent", results.independentGames())
                .put("moves", results.moves())
                .put("seconds", elapsed.toNanos() / 1e9)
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
        putTallies(json, results.tallies());
        put(json, "legal", results.choices().widths());
        ObjectNode kinds = json.putObject("kinds");
        results.choices()
                .kinds()
                .forEach((name, kind) ->
                        kinds.putObject(name).put("open", kind.open()).put("taken", kind.taken()));
        if (simulation.measuresWorth()) {
            json.putObject("worth");
        }
        results.worth()
                .changes()
                .forEach((kind, change) -> putInterval(
                        json.withObjectProperty("worth").putObject(kind).put("change", change.value()), change));
        results.firstFault()
                .ifPresent(fault -> json.putObject("fault")
                        .put("game", fault.number())
                        .put("error", fault.cause().toString())
                        .putRawValue("record", new RawValue(Records.json(fault.record()))));
        return json.toString();
    }

    private static void putTallies(ObjectNode json, Tallies tallies) {
        ObjectNode tags = json.putObject("tags");
        tallies.tags().forEach((name, values) -> {
            ObjectNode byValue = tags.putObject(name);
            values.forEach((value, tag) -> putInterval(
                    byValue.putObject(value).put("seats", tag.seats()).put("wins", tag.wins()), tag.share()));
        });
        ObjectNode counts = json.putObject("counts");
        tallies.counts().forEach((name, count) -> {
            ObjectNode figures = putMean(counts, name, count.mean());
            putMean(figures, "winners", count.winners());
            putMean(figures, "others", count.others());
        });
    }

    private static void fill(ObjectNode json, Standing standing, Results results) {
        putInterval(json.put("wins", standing.wins()), results.share(standing.wins()));
        put(json, "score", standing.scores());
    }

    private static void put(ObjectNode json, String name, Distribution numbers) {
        if (numbers.count() > 0) {
            putMean(json, name, numbers.mean())
                    .put("deviation", numbers.deviation())
                    .put("min", numbers.min())
                    .put("max", numbers.max());
        }
    }

    private static ObjectNode putMean(ObjectNode json, String name, Estimate mean) {
        ObjectNode figures = json.putObject(name).put("mean", mean.value());
        putInterval(figures, mean);
        return figures;
    }

    private static void putInterval(ObjectNode json, Estimate estimate) {
        json.putArray("interval").add(estimate.low()).add(estimate.high());
    }
}

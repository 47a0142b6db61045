package org.parlour.host.records;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The fields of a record, written strictly and read leniently. */
final class RecordFormat {
    static final Words WORDS = Words.engine().with(Folder.of(RecordFormat.class, "_records"));
    private static final int FORMAT = 1;

    private RecordFormat() {}

    static ObjectNode write(MatchRecord record) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("format", FORMAT).put("game", record.game()).put("rules", record.rules());
        record.players().forEach(json.putArray("players")::add);
        if (!record.bots().isEmpty()) {
            record.bots().forEach(json.putObject("bots")::put);
        }
        record.options().forEach(json.putObject("options")::put);
        record.chance().forEach(json.putArray("chance")::add);
        ArrayNode steps = json.putArray("steps");
        record.steps().forEach(step -> write(step, steps.addObject()));
        return json;
    }

    private static void write(Step step, ObjectNode json) {
        json.put("player", step.player()).put("move", step.move());
        if (!step.chance().isEmpty()) {
            step.chance().forEach(json.putArray("chance")::add);
        }
        if (step.by() != By.PLAYER) {
            json.put("by", step.by().name().toLowerCase(Locale.ROOT));
        }
    }

    static MatchRecord read(JsonNode json) {
        if (!json.isObject()) {
            throw WORDS.refuse("records.not-object");
        }
        int format = version(json, "format");
        if (format != FORMAT) {
            throw WORDS.refuse("records.format", format, FORMAT);
        }
        return new MatchRecord(
                Spelling.tidy(text(json.path("game"), "game")),
                version(json, "rules"),
                texts(json, "players"),
                pairs(json, "bots"),
                pairs(json, "options"),
                texts(json, "chance"),
                steps(json));
    }

    private static List<Step> steps(JsonNode record) {
        List<Step> steps = new ArrayList<>();
        for (JsonNode step : list(record, "steps")) {
            try {
                String player = text(step.path("player"), "player");
                steps.add(new Step(player, text(step.path("move"), "move"), texts(step, "chance"), by(step)));
            } catch (InputException e) {
                throw WORDS.refuse("parlour.record.step", steps.size() + 1, e);
            }
        }
        return steps;
    }

    private static By by(JsonNode step) {
        if (!step.hasNonNull("by")) {
            return By.PLAYER;
        }
        String word = Spelling.tidy(text(step.path("by"), "by"));
        return switch (word) {
            case "player" -> By.PLAYER;
            case "timeout" -> By.TIMEOUT;
            case "auto" -> By.AUTO;
            default -> throw WORDS.refuse("records.by", Spelling.echo(word));
        };
    }

    private static int version(JsonNode json, String field) {
        String number = json.hasNonNull(field) ? text(json.path(field), field).strip() : "1";
        if (!number.matches("\\d{1,9}")) {
            throw WORDS.refuse("records.not-version", field);
        }
        return Integer.parseInt(number);
    }

    private static JsonNode list(JsonNode json, String field) {
        if (json.hasNonNull(field) && !json.path(field).isArray()) {
            throw WORDS.refuse("records.not-list", field);
        }
        return json.path(field);
    }

    private static List<String> texts(JsonNode json, String field) {
        return list(json, field).values().stream()
                .map(item -> text(item, field))
                .toList();
    }

    private static Map<String, String> pairs(JsonNode json, String field) {
        if (json.hasNonNull(field) && !json.path(field).isObject()) {
            throw WORDS.refuse("records.not-pairs", field);
        }
        Map<String, String> pairs = new LinkedHashMap<>();
        json.path(field).forEachEntry((key, value) -> pairs.put(key, text(value, field + "." + Spelling.echo(key))));
        return pairs;
    }

    private static String text(JsonNode value, String field) {
        if (value.isMissingNode() || value.isNull()) {
            throw WORDS.refuse("records.missing", field);
        }
        if (!value.isString() && !value.isNumber()) {
            throw WORDS.refuse("records.not-text", field);
        }
        // Tools that know only doubles write 4 as 4.0.
        return value.isFloatingPointNumber() && value.canConvertToLong()
                ? BigDecimal.valueOf(value.asDouble()).stripTrailingZeros().toPlainString()
                : value.asString();
    }
}

package org.parlour.host.records;

import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.parlour.api.Outcome;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.host.json.MatchJson;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;

/** The fields of a record, written strictly and read leniently. */
final class RecordFormat {
    static final Words WORDS = Words.engine().with(Folder.of(RecordFormat.class, "parlour.records"));
    private static final int FORMAT = 1;
    private static final JsonFactory WRITERS =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private RecordFormat() {}

    /** Writes the record on one line. The steps come last, so that a save can grow at its end. */
    static void write(MatchRecord record, Writer out) {
        try (JsonGenerator json = WRITERS.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject();
            json.writeNumberProperty("format", FORMAT);
            json.writeStringProperty("game", record.game());
            json.writeNumberProperty("rules", record.rules());
            writeTexts(json, "players", record.players());
            if (!record.bots().isEmpty()) {
                writePairs(json, "bots", record.bots());
            }
            writePairs(json, "options", record.options());
            writeTexts(json, "chance", record.chance());
            if (!record.outcome().isEmpty()) {
                json.writeName("outcome")
                        .writeRawValue(MatchJson.outcome(record.outcome()).toString());
            }
            json.writeArrayPropertyStart("steps");
            record.steps().forEach(step -> writeStep(json, step));
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static void writeStep(JsonGenerator json, Step step) {
        json.writeStartObject();
        json.writeStringProperty("player", step.player());
        json.writeStringProperty("move", step.move());
        if (!step.chance().isEmpty()) {
            writeTexts(json, "chance", step.chance());
        }
        if (step.by() != By.PLAYER) {
            json.writeStringProperty("by", step.by().name().toLowerCase(Locale.ROOT));
        }
        json.writeEndObject();
    }

    private static void writeTexts(JsonGenerator json, String field, List<String> texts) {
        json.writeArrayPropertyStart(field);
        texts.forEach(json::writeString);
        json.writeEndArray();
    }

    private static void writePairs(JsonGenerator json, String field, Map<String, String> pairs) {
        json.writeObjectPropertyStart(field);
        pairs.forEach(json::writeStringProperty);
        json.writeEndObject();
    }

    /**
     * Checks a record's fields.
     *
     * @param steps gives the steps, which are read apart from the other fields, or throws their refusal
     */
    static MatchRecord read(JsonNode json, Supplier<List<Step>> steps) {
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
                list(json, "steps").isArray() ? steps.get() : List.of(),
                outcome(json));
    }

    /** An outcome only serves as a check, so one that cannot be read is dropped, and the record still opens. */
    private static List<Placing> outcome(JsonNode json) {
        try {
            return list(json, "outcome").values().stream()
                    .map(RecordFormat::placing)
                    .toList();
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    private static Placing placing(JsonNode json) {
        return new Placing(
                text(json.path("player"), "player"),
                Integer.parseInt(text(json.path("rank"), "rank")),
                json.hasNonNull("result")
                        ? Outcome.Result.valueOf(
                                text(json.path("result"), "result").toUpperCase(Locale.ROOT))
                        : null,
                json.hasNonNull("score") ? Integer.valueOf(text(json.path("score"), "score")) : null);
    }

    static Step readStep(JsonNode step) {
        return new Step(
                text(step.path("player"), "player"), text(step.path("move"), "move"), texts(step, "chance"), by(step));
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

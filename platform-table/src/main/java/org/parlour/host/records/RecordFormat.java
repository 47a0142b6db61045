package org.parlour.host.records;

import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.parlour.api.Outcome;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.table.json.MatchJson;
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

    /** Writes the record on one line. */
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
            writeCheck(json, record.checks().get(0));
            if (!record.outcome().isEmpty()) {
                json.writeName("outcome")
                        .writeRawValue(MatchJson.outcome(record.outcome()).toString());
            }
            json.writeArrayPropertyStart("steps");
            for (int index = 0; index < record.steps().size(); index++) {
                writeStep(json, record.steps().get(index), record.checks().get(index + 1));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static void writeStep(JsonGenerator json, Step step, String check) {
        json.writeStartObject();
        json.writeStringProperty("player", step.player());
        json.writeStringProperty("move", step.move());
        if (!step.chance().isEmpty()) {
            writeTexts(json, "chance", step.chance());
        }
        if (step.by() != By.PLAYER) {
            json.writeStringProperty("by", step.by().name().toLowerCase(Locale.ROOT));
        }
        writeCheck(json, check);
        json.writeEndObject();
    }

    private static void writeCheck(JsonGenerator json, String check) {
        if (!check.isEmpty()) {
            json.writeStringProperty("check", check);
        }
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
     * @param checks those of the steps
     */
    static MatchRecord read(JsonNode json, Supplier<List<Step>> steps, List<String> checks) {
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
                options(json),
                chance(json),
                list(json, "steps").isArray() ? steps.get() : List.of(),
                outcome(json),
                Stream.concat(Stream.of(readCheck(json)), checks.stream()).toList());
    }

    private static Map<String, String> options(JsonNode json) {
        Map<String, String> options = pairs(json, "options");
        options.forEach((key, value) -> {
            if (Limit.OPTION_VALUE.isExceededBy(value.length())) {
                throw WORDS.refuse("parlour.option.long", Spelling.echo(key), Limit.OPTION_VALUE.notice());
            }
        });
        return options;
    }

    private static List<String> chance(JsonNode json) {
        List<String> outcomes = texts(json, "chance");
        if (Limit.CHANCE.isExceededBy(outcomes.size())) {
            throw WORDS.refuse("parlour.chance.many", Limit.CHANCE.notice());
        }
        return outcomes;
    }

    /** Of a step, or of the setup. */
    static String readCheck(JsonNode json) {
        return json.hasNonNull("check")
                ? text(json.path("check"), "check").strip().toLowerCase(Locale.ROOT)
                : "";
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
        return new Step(text(step.path("player"), "player"), text(step.path("move"), "move"), chance(step), by(step));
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

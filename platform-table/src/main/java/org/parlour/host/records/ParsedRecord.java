package org.parlour.host.records;

import static org.parlour.host.records.RecordFormat.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One record, parsed but not yet checked. Each step is converted as it is read, since a JSON tree of them all takes
 * many times the file's size.
 */
final class ParsedRecord {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final int MOST_SHARED_STRINGS = 4096;

    /** At the limit of steps, each of 32 seats may still resign or end the match. */
    private static final int MOST_ENDING_STEPS = 32;

    /** Stands for a list or object that is nested deeper than any field of a record, and so is not kept. */
    private static final JsonNode SKIPPED = NODES.arrayNode();

    private static final Set<String> FIELDS =
            Set.of("format", "game", "rules", "players", "bots", "options", "chance", "check", "steps", "outcome");

    private final JsonParser parser;
    private final Map<String, JsonNode> strings = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<String> checks = new ArrayList<>();
    private final JsonNode fields;
    private @Nullable InputException badStep;

    /** Reads to the end of the value at the parser's current token. Only broken JSON makes this throw. */
    ParsedRecord(JsonParser parser) {
        this.parser = parser;
        this.fields = parser.isExpectedStartObjectToken() ? readFields() : readValue(0);
    }

    /** The record, or an {@link InputException} for its first fault. */
    MatchRecord check() {
        return RecordFormat.read(
                fields,
                () -> {
                    if (badStep != null) {
                        throw badStep;
                    }
                    return steps;
                },
                checks);
    }

    private JsonNode readFields() {
        ObjectNode object = NODES.objectNode();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (parser.nextToken() == JsonToken.START_ARRAY && name.equals("steps")) {
                object.putArray(name);
                readSteps();
            } else if (FIELDS.contains(name)) {
                object.set(name, readValue(name.equals("outcome") ? 2 : 1));
            } else {
                parser.skipChildren();
            }
        }
        return object;
    }

    /** Reads on after a bad step, since broken JSON or a later format is the better reason to give. */
    private void readSteps() {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonNode step = readValue(2);
            try {
                // Replaying refuses the first move past the limit, so no later one is needed.
                if (badStep == null && !Limit.STEPS.isExceededBy(steps.size() - MOST_ENDING_STEPS)) {
                    checks.add(RecordFormat.readCheck(step));
                    steps.add(RecordFormat.readStep(step));
                }
            } catch (InputException e) {
                badStep = WORDS.refuse("parlour.record.step", steps.size() + 1, e);
            }
        }
    }

    /** The value at the current token, with so many levels of lists and objects. */
    private JsonNode readValue(int levels) {
        JsonToken token = parser.currentToken();
        if (token.isScalarValue()) {
            return token == JsonToken.VALUE_STRING ? shared(parser.getString()) : parser.readValueAsTree();
        }
        if (levels == 0) {
            parser.skipChildren();
            return SKIPPED;
        }
        if (token == JsonToken.START_ARRAY) {
            ArrayNode array = NODES.arrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                JsonNode item = readValue(levels - 1);
                if (!Limit.CHANCE.isExceededBy(array.size())) {
                    array.add(item);
                }
            }
            return array;
        }
        ObjectNode object = NODES.objectNode();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            object.set(name, readValue(levels - 1));
        }
        return object;
    }

    /** A match repeats a few names, moves and outcomes, so equal ones share one string. */
    private JsonNode shared(String text) {
        if (strings.size() == MOST_SHARED_STRINGS) {
            strings.clear();
        }
        return strings.computeIfAbsent(text, NODES::stringNode);
    }
}

package org.parlour.server.http;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.server.problem.Code;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An object in a request. A field of the wrong type is refused by name, null is absent, and others are ignored. */
record JsonBody(JsonNode json) {
    private static final JsonMapper MAPPER = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth((int) Limit.JSON_DEPTH.most())
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build());

    static JsonBody parse(byte[] body) {
        JsonNode json;
        try {
            json = MAPPER.readTree(body);
        } catch (StreamConstraintsException e) {
            throw Code.MALFORMED.because("json.deep", Limit.JSON_DEPTH.notice());
        } catch (JacksonException e) {
            var at = e.getLocation();
            throw Code.MALFORMED.because(
                    "json.broken", at == null ? 1 : at.getLineNr(), at == null ? 1 : at.getColumnNr());
        }
        if (!json.isObject()) {
            throw Code.MALFORMED.because("json.body");
        }
        return new JsonBody(json);
    }

    String text(String field) {
        return text(required(field), field);
    }

    @Nullable
    String optionalText(String field) {
        return json.hasNonNull(field) ? text(field) : null;
    }

    boolean flag(String field, boolean ifAbsent) {
        if (json.hasNonNull(field) && !json.path(field).isBoolean()) {
            throw Code.MALFORMED.because("json.flag", field);
        }
        return json.path(field).booleanValue(ifAbsent);
    }

    boolean requiredFlag(String field) {
        required(field);
        return flag(field, false);
    }

    /** The one of the choices whose word is in the field. */
    <T> T choice(String field, List<T> choices, Function<T, String> word) {
        String typed = Spelling.tidy(text(field));
        return choices.stream()
                .filter(choice -> word.apply(choice).equals(typed))
                .findFirst()
                .orElseThrow(() -> Code.MALFORMED.because(
                        "json.choice", field, choices.stream().map(word).toList()));
    }

    Optional<JsonBody> optionalObject(String field) {
        return json.hasNonNull(field) ? Optional.of(object(json.path(field), field)) : Optional.empty();
    }

    long requiredWhole(String field) {
        required(field);
        return whole(field).orElseThrow();
    }

    @Nullable
    Long optionalWhole(String field) {
        return json.hasNonNull(field) ? requiredWhole(field) : null;
    }

    OptionalLong whole(String field) {
        if (!json.hasNonNull(field)) {
            return OptionalLong.empty();
        }
        if (!json.path(field).isNumber() || !json.path(field).canConvertToLong()) {
            throw Code.MALFORMED.because("json.whole", field);
        }
        return OptionalLong.of(json.path(field).longValue());
    }

    Map<String, String> pairs(String field) {
        Map<String, String> pairs = new LinkedHashMap<>();
        if (json.hasNonNull(field)) {
            object(json.path(field), field)
                    .json
                    .forEachEntry((key, value) -> pairs.put(
                            key, value.isBoolean() ? value.asString() : text(value, field + "." + Spelling.echo(key))));
        }
        return pairs;
    }

    List<String> texts(String field) {
        return list(field).stream().map(item -> text(item, field + "[]")).toList();
    }

    List<JsonBody> objects(String field) {
        return list(field).stream().map(item -> object(item, field + "[]")).toList();
    }

    private List<JsonNode> list(String field) {
        if (!required(field).isArray()) {
            throw Code.MALFORMED.because("json.list", field);
        }
        return List.copyOf(json.path(field).values());
    }

    private JsonNode required(String field) {
        if (!json.hasNonNull(field)) {
            throw Code.MALFORMED.because("json.missing", field);
        }
        return json.path(field);
    }

    private static JsonBody object(JsonNode value, String field) {
        if (!value.isObject()) {
            throw Code.MALFORMED.because("json.object", field);
        }
        return new JsonBody(value);
    }

    private static String text(JsonNode value, String field) {
        if (!value.isString() && !value.isNumber()) {
            throw Code.MALFORMED.because("json.text", field);
        }
        return value.asString();
    }
}

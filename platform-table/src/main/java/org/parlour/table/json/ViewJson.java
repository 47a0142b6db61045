package org.parlour.table.json;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Scene;
import org.parlour.engine.text.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A view as JSON: a seat is its index, a move its text, a text its words, and an enum constant a hyphenated word.
 *
 * <p>It walks records itself, since a mapper would cache a plugin's classes and keep them loaded, and would publish any
 * helper method that looks like a getter.
 */
public final class ViewJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private ViewJson() {}

    /**
     * Writes a view, or any value that may be in one.
     *
     * @throws IllegalArgumentException if it holds something that a view may not
     */
    public static JsonNode of(@Nullable Object value, Words words) {
        if (value == null) {
            return NODES.nullNode();
        } else if (value instanceof String text) {
            return NODES.stringNode(text);
        } else if (value instanceof Boolean flag) {
            return NODES.booleanNode(flag);
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return NODES.numberNode(((Number) value).longValue());
        } else if (value instanceof Number number) {
            return NODES.numberNode(number.doubleValue());
        } else if (value instanceof Character letter) {
            return NODES.stringNode(letter.toString());
        } else if (value instanceof Seat seat) {
            return NODES.numberNode(seat.index());
        } else if (value instanceof Move move) {
            return NODES.stringNode(move.text());
        } else if (value instanceof Text text) {
            return NODES.stringNode(words.say(text));
        } else if (value instanceof Enum<?> constant) {
            return NODES.stringNode(word(constant));
        } else if (value instanceof Scene scene) {
            return SceneJson.of(scene, words);
        }
        return container(value, words);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static JsonNode container(Object value, Words words) {
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), words);
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? NODES.numberNode(optional.getAsInt()) : NODES.nullNode();
        } else if (value instanceof Iterable<?> items) {
            ArrayNode array = NODES.arrayNode();
            items.forEach(item -> array.add(of(item, words)));
            return array;
        } else if (value instanceof Map<?, ?> map) {
            Map<String, JsonNode> sorted = new TreeMap<>();
            map.forEach((key, item) -> sorted.put(key(of(key, words)), of(item, words)));
            return NODES.objectNode().setAll(sorted);
        } else if (value instanceof Record) {
            ObjectNode object = NODES.objectNode();
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                object.set(component.getName(), of(read(value, component.getAccessor()), words));
            }
            return object;
        }
        throw new IllegalArgumentException(
                "A view cannot hold a " + value.getClass().getTypeName()
                        + ": use records, lists, maps, optionals, enums, strings, numbers and booleans");
    }

    private static String key(JsonNode key) {
        return key.isValueNode() ? key.asString() : key.toString();
    }

    private static @Nullable Object read(Object record, Method accessor) {
        try {
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + accessor, e);
        }
    }
}

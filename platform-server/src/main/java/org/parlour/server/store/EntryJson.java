package org.parlour.server.store;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.engine.coordinator.Entry;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** A journal's entry as it is stored: its record's name and components. */
final class EntryJson {
    /** In ASCII, any name survives any database's encoding. An older entry may lack a number or a flag. */
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private static final Map<String, ObjectReader> READERS = Stream.of(Entry.class.getPermittedSubclasses())
            .collect(Collectors.toMap(Class::getSimpleName, MAPPER::readerFor));

    private EntryJson() {}

    static String kind(Entry entry) {
        return entry.getClass().getSimpleName();
    }

    static String write(Entry entry) {
        return MAPPER.writeValueAsString(entry);
    }

    static Entry read(String kind, String json) {
        return Objects.requireNonNull(READERS.get(kind), kind).readValue(json);
    }
}

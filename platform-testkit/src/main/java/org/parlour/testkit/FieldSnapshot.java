package org.parlour.testkit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;
import org.parlour.host.code.ScriptCode;

/** What every field, collection and array that a script can reach holds at one moment. */
final class FieldSnapshot {
    /** A field, or a collection or array that was reached through it. */
    private record Holder(Field field, Supplier<List<?>> contents, List<?> before) {}

    private final ScriptCode code;
    private final List<Holder> holders = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable String closedModule;

    FieldSnapshot(Object script, ScriptCode code) {
        this.code = code;
        seen.add(script);
        addFields(script);
        code.usedFields().stream().filter(FieldSnapshot::isStatic).forEach(field -> addField(field, null));
    }

    /** The fields that now hold something else. */
    Set<Field> changed() {
        Set<Field> changed = new LinkedHashSet<>();
        holders.stream()
                .filter(holder -> !holder.before().equals(holder.contents().get()))
                .forEach(holder -> changed.add(holder.field()));
        return changed;
    }

    /** The module whose fields could not be read, if any. */
    Optional<String> closedModule() {
        return Optional.ofNullable(closedModule);
    }

    private void addFields(Object owner) {
        for (Field field : code.fieldsOf(owner.getClass())) {
            if (!isStatic(field) && !field.getName().contains("$")) {
                addField(field, owner);
            }
        }
    }

    private void addField(Field field, @Nullable Object owner) {
        if (field.trySetAccessible()) {
            add(field, () -> Collections.singletonList(read(field, owner)));
        } else {
            closedModule = field.getDeclaringClass().getModule().getName();
        }
    }

    private void add(Field field, Supplier<List<?>> contents) {
        List<?> before = contents.get();
        holders.add(new Holder(field, contents, before));
        before.forEach(thing -> visit(thing, field));
    }

    private void visit(@Nullable Object thing, Field field) {
        if (thing == null || !seen.add(thing)) {
            return;
        }
        if (thing instanceof Value<?> value) {
            // A step may replace what a value or a zone holds, but not change it.
            visit(value.get(), field);
        } else if (thing instanceof Zone<?> || thing instanceof PerSeat<?>) {
            ((Iterable<?>) thing).forEach(item -> visit(item, field));
        } else if (thing instanceof Optional<?> optional) {
            visit(optional.orElse(null), field);
        } else if (thing instanceof Collection<?> items) {
            add(field, () -> new ArrayList<>(items));
        } else if (thing instanceof Map<?, ?> map) {
            add(field, () -> new ArrayList<>(map.keySet()));
            add(field, () -> new ArrayList<>(map.values()));
        } else if (thing.getClass().isArray()) {
            add(
                    field,
                    () -> IntStream.range(0, Array.getLength(thing))
                            .mapToObj(index -> Array.get(thing, index))
                            .toList());
        } else if (thing instanceof StringBuilder
                || thing instanceof BitSet
                || thing.getClass().getPackageName().equals("java.util.concurrent.atomic")) {
            add(field, () -> List.of(thing.toString()));
        } else {
            addFields(thing);
        }
    }

    private static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }
}

package org.parlour.engine.features;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a game's own objects. Those of the JDK, and of a module that does not open them, count as none. */
final class Fields {
    record Named(int name, Field field) {
        @Nullable
        Object of(Object holder) {
            try {
                return field.get(holder);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static final ClassValue<List<Named>> BY_CLASS = new ClassValue<>() {
        @Override
        protected List<Named> computeValue(Class<?> type) {
            List<Named> fields = new ArrayList<>();
            for (Field field : type.getName().startsWith("java.") ? new Field[0] : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && open(field)) {
                    fields.add(new Named(Hash.of(field.getName()), field));
                }
            }
            return fields;
        }
    };

    private Fields() {}

    static List<Named> of(Object holder) {
        return BY_CLASS.get(holder instanceof Enum<?> constant ? constant.getDeclaringClass() : holder.getClass());
    }

    private static boolean open(Field field) {
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }
}

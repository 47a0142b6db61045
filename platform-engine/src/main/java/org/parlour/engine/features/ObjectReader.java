package org.parlour.engine.features;

import static org.parlour.engine.features.Facts.NO_OWNER;
import static org.parlour.engine.features.Facts.NO_SUBJECT;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Scene;

/**
 * Reads {@link Facts} from a view or a script's value, by its shape. A seat in a record or as a map's key owns what is
 * beside it, and the first thing that a move could name is its subject.
 */
final class ObjectReader {
    private static final int DEEPEST = 10;

    /** Bounds the cost of a huge value, or one that refers to itself. */
    private static final int MOST_OBJECTS = 10_000;

    private static final int SIZE = Hash.of("size");
    private static final int SHARED = Short.MAX_VALUE;
    private static final int MOST_ROWS = 32;

    final Facts facts = new Facts();
    final Vocabulary vocabulary;
    final int players;

    /** Words that stand for a seat, as its character's name does. */
    private final IntMap aliases = new IntMap(256);

    private int viewer;
    private int depth;
    private int objects;

    ObjectReader(Vocabulary vocabulary, int players) {
        this.vocabulary = vocabulary;
        this.players = players;
    }

    void begin(Seat seat) {
        viewer = seat.index();
        depth = 0;
        objects = 0;
        facts.clear();
        aliases.clear();
    }

    int owner(@Nullable Seat seat) {
        return seat == null ? NO_OWNER : owner(seat.index());
    }

    /** The owner that the word stands for, or none. */
    int ownerCalled(Word word) {
        int alias = aliases.get(word.key);
        return word.seat != Word.NO_SEAT ? owner(word.seat) : alias == SHARED ? NO_OWNER : alias;
    }

    /** A whole value or field. A word that one seat alone has there stands for that seat. */
    void readField(@Nullable Object value, int owner, int subject, int name) {
        if (owner != NO_OWNER && subject == NO_SUBJECT && value != null && vocabulary.isNamed(value)) {
            int word = vocabulary.word(value).key;
            int known = aliases.get(word);
            aliases.put(word, known == IntMap.ABSENT || known == owner ? owner : SHARED);
        }
        read(value, owner, subject, name);
    }

    void read(@Nullable Object value, int owner, int subject, int name) {
        if (value == null || depth == DEEPEST || objects++ >= MOST_OBJECTS) {
            return;
        }
        depth++;
        if (value instanceof Number number) {
            facts.addNumber(owner, subject, name, Float.isFinite(number.floatValue()) ? number.floatValue() : 0);
        } else if (value instanceof Boolean flag) {
            readFlag(flag, owner, subject, name);
        } else if (value instanceof Seat seat) {
            facts.add(owner(seat), subject, name + owner, 1);
        } else if (value instanceof Optional<?> optional) {
            read(optional.orElse(null), owner, subject, name);
        } else if (vocabulary.isNamed(value)) {
            readWord(vocabulary.word(value), owner, subject, name, 1);
        } else {
            readContainer(value, owner, subject, name);
        }
        depth--;
    }

    /** So many of a thing, and so of each of its aspects. */
    void readWord(Word word, int owner, int subject, int name, int count) {
        facts.add(owner, word.key, name, count);
        if (subject != NO_SUBJECT) {
            facts.add(owner, subject, Hash.mix(name, word.key), count);
            return;
        }
        for (int aspect : word.aspects) {
            facts.add(owner, aspect, name + 1, count);
        }
        for (Word.Measure measure : word.measures) {
            facts.add(owner, NO_SUBJECT, Hash.mix(name, measure.name()), count * measure.amount());
        }
    }

    private int owner(int seat) {
        return Math.floorMod(seat - viewer, players);
    }

    private void readFlag(boolean flag, int owner, int subject, int name) {
        if (flag) {
            facts.add(owner, subject, name, 1);
        }
    }

    private void readContainer(Object value, int owner, int subject, int name) {
        if (value instanceof List<?> list) {
            readList(list, false, owner, subject, name);
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> readEntry(key, item, owner, subject, name));
        } else if (value instanceof Iterable<?> items) {
            items.forEach(item -> read(item, owner, subject, name));
        } else if (value.getClass().isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(Array.get(value, index));
            }
            readList(items, true, owner, subject, name);
        } else if (value instanceof OptionalInt number) {
            number.ifPresent(amount -> facts.add(owner, subject, name, amount));
        } else if (value instanceof Text text) {
            readText(text, owner, subject, name);
        } else if (value instanceof Scene scene) {
            new SceneReader(this).read(scene);
        } else {
            readRecord(value, owner, subject, name);
        }
    }

    private void readText(Text text, int owner, int subject, int name) {
        int key = Hash.mix(name, text.key().hashCode());
        if (text.args().isEmpty()) {
            readFlag(!text.key().isEmpty(), owner, subject, key);
        }
        for (int index = 0; index < text.args().size(); index++) {
            read(text.args().get(index), owner, subject, Hash.mix(key, index));
        }
    }

    private void readEntry(Object key, @Nullable Object item, int owner, int subject, int name) {
        if (key instanceof Seat seat) {
            readField(item, owner(seat), subject, name + owner + 1);
        } else if (key instanceof Integer || vocabulary.isNamed(key)) {
            Word word = vocabulary.word(key);
            read(item, owner, word.key, subject == NO_SUBJECT ? name : Hash.mix(name, subject));
            // A route's owner says something of the squares on both sides of it.
            for (int index = 0; item instanceof Seat && index < word.aspects.length; index++) {
                read(item, owner, word.aspects[index], name + 1);
            }
        } else {
            read(item, owner, subject, name);
        }
    }

    /** Places matter in an array, and in a list of numbers, of flags, of lists, or with gaps. */
    private void readList(List<? extends @Nullable Object> items, boolean isArray, int owner, int subject, int name) {
        boolean byPlace = isArray;
        for (int index = 0; index < items.size() && !byPlace; index++) {
            Object item = items.get(index);
            byPlace = item == null
                    || item instanceof Number
                    || item instanceof Boolean
                    || item instanceof Optional<?>
                    || item instanceof List<?>;
        }
        facts.add(owner, subject, Hash.mix(name, SIZE), items.size());
        for (int index = 0; index < items.size(); index++) {
            if (!byPlace) {
                read(items.get(index), owner, subject, name);
            } else if (items.size() == players && owner == NO_OWNER) {
                readField(items.get(index), owner(index), subject, name);
            } else {
                read(items.get(index), owner, place(index, items.size(), subject), name);
            }
        }
    }

    /** A square number of places is taken for a board, row by row, as is a list within a list. */
    private static int place(int index, int size, int within) {
        int side = (int) Math.sqrt(size);
        for (int row = 0; within != NO_SUBJECT && row < MOST_ROWS; row++) {
            if (within == Word.number(row + 1)) {
                return Word.square(index, row);
            }
        }
        if (within != NO_SUBJECT) {
            return Hash.mix(within, index);
        }
        return side > 2 && side * side == size ? Word.square(index % side, index / side) : Word.number(index + 1);
    }

    private void readRecord(Object record, int outerOwner, int outerSubject, int name) {
        List<Fields.Named> fields = Fields.of(record);
        int owner = outerOwner;
        int subject = outerSubject;
        int leading = 0;
        // The fields of a whole view say nothing of one another.
        for (; leading < fields.size() && depth > 1; leading++) {
            Object value = fields.get(leading).of(record);
            if (value instanceof Seat seat && owner == NO_OWNER) {
                owner = owner(seat);
            } else if (value != null
                    && subject == NO_SUBJECT
                    && !isSeats(owner, outerOwner, fields)
                    && vocabulary.isNamed(value)) {
                subject = vocabulary.word(value).key;
            } else {
                break;
            }
        }
        facts.add(owner, subject, name, 1);
        for (Fields.Named field : fields.subList(leading, fields.size())) {
            readField(field.of(record), owner, subject, Hash.mix(name, field.name()));
        }
    }

    /** A long record that begins with a seat is about that seat, and not about the character that comes next. */
    private static boolean isSeats(int owner, int outerOwner, List<Fields.Named> fields) {
        return owner != outerOwner && fields.size() > 4;
    }
}

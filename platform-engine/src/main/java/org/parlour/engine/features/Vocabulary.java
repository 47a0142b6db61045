package org.parlour.engine.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.script.Choice;
import org.parlour.api.script.Face;

/** The words of one game, kept since each is slow to take apart. Any thread may use it. */
public final class Vocabulary {
    private static final int MOST = 20_000;
    private static final int LONGEST_NAME = 24;

    private final Map<Object, Word> words = new ConcurrentHashMap<>();
    private final Map<Object, List<Word>> moves = new ConcurrentHashMap<>();
    private final Map<Class<?>, Boolean> named = new ConcurrentHashMap<>();

    Word word(Object thing) {
        return kept(words, thing, Word::new);
    }

    /** The move's words in order. A script's are its things themselves, which say more than their text does. */
    List<Word> words(Move move) {
        if (!(move instanceof Choice choice)) {
            return kept(moves, move, any -> split(move.text()));
        }
        List<Object> items = choice.items();
        if (items.isEmpty()) {
            return kept(moves, move.text(), any -> split(move.text()));
        }
        List<Word> all = new ArrayList<>(items.size() + 2);
        all.add(word(choice.verb()));
        items.forEach(item -> all.add(word(item)));
        choice.target().ifPresent(target -> all.add(word(target)));
        return all;
    }

    /** Whether a move could name it. A string can be named if it is short, and so can a record whose {@code toString} is. */
    boolean isNamed(Object thing) {
        if (thing instanceof String text) {
            return text.length() <= LONGEST_NAME;
        } else if (thing instanceof Enum<?> || thing instanceof Character) {
            return true;
        }
        return !(thing instanceof Seat)
                && kept(
                        named,
                        thing.getClass(),
                        any -> thing instanceof Face
                                || thing instanceof Move
                                || (thing instanceof Record
                                        && thing.toString().matches("[^\\[]{1," + LONGEST_NAME + "}")));
    }

    private List<Word> split(String text) {
        List<Word> all = new ArrayList<>();
        for (String part : text.split("[ ,]+", -1)) {
            all.add(word(part));
        }
        return all;
    }

    private static <K, V> V kept(Map<K, V> cache, K key, Function<K, V> make) {
        V value = cache.get(key);
        if (value == null) {
            if (cache.size() >= MOST) {
                cache.clear();
            }
            value = make.apply(key);
            cache.put(key, value);
        }
        return value;
    }
}

package org.parlour.api;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound.Group;
import org.parlour.api.Compound.Kind;

/** Reads what was picked for each group of a {@link Compound} from a move as people type it. For one use. */
final class CompoundReader {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\x{85}\\x{FEFF}]+");

    /** Controls, halves of a character, and the marks that turn the rest of a line round. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    /** Text that draws nothing: format characters, marks with no letter, and the blanks of Hangul and Braille. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{M}\\u115F\\u1160\\u2800\\u3164\\uFFA0 ]*");

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\p{Nd}{1,10}|\\d{1,3}(,\\d{3}){1,3})");

    private final List<Group<?>> groups;
    private final List<String> words;
    private @Nullable Text fault;

    CompoundReader(List<Group<?>> groups, String typed) {
        this.groups = groups;
        String spaced =
                SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC)).replaceAll(" ");
        this.words = List.of(spaced.strip().split(" ", -1));
    }

    /** Each group's picks, or nothing if the text does not fit them. */
    Optional<List<List<Move>>> picked() {
        boolean itemsOnly = groups.stream().allMatch(group -> group.kind() == Kind.ITEMS);
        return itemsOnly ? items(groups, words) : inOrder();
    }

    /** What {@link #picked} found wrong with a text. */
    Optional<Text> fault() {
        return Optional.ofNullable(fault);
    }

    /** Free text may hold any word, so the groups are taken off the end one by one. */
    private Optional<List<List<Move>>> inOrder() {
        List<List<Move>> picked = new ArrayList<>();
        List<String> left = words;
        for (int index = groups.size() - 1; index >= 0; index--) {
            Group<?> group = groups.get(index);
            int start = index == 0 ? 0 : startOf(group, left);
            List<String> own = left.subList(start, left.size());
            left = left.subList(0, start);
            Optional<List<Move>> read = read(group, own);
            if (read.isEmpty() || fault != null) {
                return Optional.empty();
            }
            picked.add(0, read.get());
        }
        return Optional.of(List.copyOf(picked));
    }

    private int startOf(Group<?> group, List<String> left) {
        int[] starts = IntStream.range(1, left.size())
                .filter(at -> group.word().isEmpty() || isWord(group, left.get(at)))
                .toArray();
        if (starts.length > 1 && group.kind() == Kind.TEXT) {
            fault = Text.of("parlour.text.ambiguous", group.word());
        }
        return starts.length == 0 ? left.size() : starts[starts.length - 1];
    }

    private Optional<List<Move>> read(Group<?> group, List<String> own) {
        if (group.kind() == Kind.ITEMS) {
            return items(List.of(group), own.isEmpty() ? List.of(group.word()) : own)
                    .map(picked -> picked.get(0));
        }
        int skipped = group.word().isEmpty() ? 0 : 1;
        if (own.size() <= skipped || (skipped == 1 && !isWord(group, own.get(0)))) {
            return Optional.empty();
        }
        String value = String.join(" ", own.subList(skipped, own.size()));
        return (group.kind() == Kind.NUMBER ? number(group, tidy(value)) : text(group, value))
                .map(text -> List.of(Move.of(text)));
    }

    private static Optional<String> number(Group<?> group, String value) {
        return Optional.of(value)
                .filter(digits -> NUMBER.matcher(digits).matches())
                .map(digits -> Long.parseLong(digits.replace(",", "")))
                .filter(number -> number >= group.least() && number <= group.most())
                .map(String::valueOf);
    }

    private Optional<String> text(Group<?> group, String value) {
        int length = value.codePointCount(0, value.length());
        if (length > group.most()) {
            fault = Text.of("parlour.text.long", group.title(), length, group.most());
        } else if (UNWRITABLE.matcher(value).find() || INVISIBLE.matcher(value).matches()) {
            fault = Text.of("parlour.text.unwritable", group.title());
        }
        return Optional.of(value);
    }

    /** The groups may come in any order, but one of their words comes first. */
    private static Optional<List<List<Move>>> items(List<Group<?>> groups, List<String> typed) {
        String[] words = tidy(String.join(" ", typed).replaceAll("[,，、]", " ")).split(" ", -1);
        List<List<Move>> picked = new ArrayList<>();
        groups.forEach(any -> picked.add(new ArrayList<>()));
        int group = groupOf(groups, words[0]);
        int times = 1;
        for (int at = 1; at < words.length && group >= 0; at++) {
            String word = words[at];
            List<Move> left = new ArrayList<>(groups.get(group).items());
            left.removeIf(item -> !tidy(item.text()).equals(word));
            if (!left.isEmpty()) {
                picked.get(group).forEach(left::remove);
                if (left.size() < times) {
                    return Optional.empty();
                }
                picked.get(group).addAll(left.subList(0, times));
                times = 1;
            } else if (times > 1) {
                return Optional.empty();
            } else if (groupOf(groups, word) < 0 && word.matches("[1-9]\\d{0,3}")) {
                times = Integer.parseInt(word);
            } else {
                group = groupOf(groups, word);
            }
        }
        return group >= 0 && times == 1 ? inItemOrder(groups, picked) : Optional.empty();
    }

    private static Optional<List<List<Move>>> inItemOrder(List<Group<?>> groups, List<List<Move>> picked) {
        for (int index = 0; index < groups.size(); index++) {
            Group<?> group = groups.get(index);
            List<Move> own = picked.get(index);
            if (own.size() < group.least() || own.size() > group.most()) {
                return Optional.empty();
            }
            own.sort(Comparator.comparingInt(group.items()::indexOf));
            picked.set(index, List.copyOf(own));
        }
        return Optional.of(List.copyOf(picked));
    }

    private static int groupOf(List<Group<?>> groups, String word) {
        return IntStream.range(0, groups.size())
                .filter(at -> isWord(groups.get(at), word))
                .findFirst()
                .orElse(-1);
    }

    private static boolean isWord(Group<?> group, String word) {
        return tidy(group.word()).equals(tidy(word));
    }

    private static String tidy(String typed) {
        return Option.tidy(typed).toLowerCase(Locale.ROOT);
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Words;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** The legal moves in a few lines: with their labels if they are few, and otherwise as {@code buy red|blue}. */
final class MoveList {
    private static final String GAP = "   ";

    private MoveList() {}

    static List<AttributedString> of(List<Move> moves, Words words, int columns, int rows) {
        List<AttributedString> lines =
                Lines.flow(moves.stream().map(move -> entry(move, words)).toList(), GAP, columns);
        List<List<String>> phrases =
                moves.stream().map(move -> List.of(move.text().split(" ", -1))).toList();
        int longest = phrases.stream().mapToInt(List::size).max().orElse(0);
        for (int depth = longest; depth > 0 && lines.size() > (depth == longest ? rows - 1 : rows); depth--) {
            lines = Lines.flow(
                    patterns(phrases, depth, false).stream()
                            .map(pattern -> Lines.of(pattern, Styles.TYPED))
                            .toList(),
                    GAP,
                    columns);
        }
        if (lines.size() <= rows) {
            return lines;
        }
        List<AttributedString> first = new ArrayList<>(lines.subList(0, rows));
        AttributedString more = Lines.of(" /moves", Styles.FAINT);
        AttributedString last = Lines.concat(first.get(rows - 1), Lines.of(" …"));
        first.set(rows - 1, Lines.concat(Lines.clip(last, columns - more.length()), more));
        return first;
    }

    static AttributedString entry(Move move, Words words) {
        String gloss = gloss(move, words);
        return Lines.concat(
                Lines.of(move.text(), Styles.TYPED), Lines.of(gloss.isEmpty() ? "" : " (" + gloss + ")", Styles.FAINT));
    }

    /** The move's label, unless that only repeats its text. */
    static String gloss(Move move, Words words) {
        String label = words.say(move.label());
        return Spelling.tidy(label).equals(Spelling.tidy(move.text())) ? "" : label;
    }

    /** The phrases to so many words, with the words that have the same endings joined by bars if they may be. */
    private static List<String> patterns(List<List<String>> phrases, int depth, boolean joining) {
        Map<String, List<List<String>>> byFirstWord = new LinkedHashMap<>();
        for (List<String> phrase : phrases) {
            String word = phrase.isEmpty() ? "" : depth == 0 ? "…" : phrase.get(0);
            List<String> rest = phrase.isEmpty() || depth == 0 ? List.of() : phrase.subList(1, phrase.size());
            byFirstWord.computeIfAbsent(word, any -> new ArrayList<>()).add(rest);
        }
        Map<List<Object>, List<String>> alike = new LinkedHashMap<>();
        Map<String, List<String>> endings = new LinkedHashMap<>();
        byFirstWord.forEach((word, rests) -> {
            endings.put(word, rests.stream().allMatch(List::isEmpty) ? List.of("") : patterns(rests, depth - 1, true));
            Object family = joining && !word.isEmpty() ? true : word;
            alike.computeIfAbsent(List.of(family, endings.get(word)), any -> new ArrayList<>())
                    .add(word);
        });
        return alike.values().stream()
                .flatMap(words -> endings.getOrDefault(words.get(0), List.of()).stream()
                        .map(ending -> (either(words) + " " + ending).strip()))
                .toList();
    }

    /** {@code a|b}, or {@code 0..25} for a run of numbers. */
    private static String either(List<String> words) {
        if (words.size() > 3 && words.stream().allMatch(word -> word.matches("[0-9]{1,9}"))) {
            var numbers = words.stream().collect(Collectors.summarizingInt(Integer::parseInt));
            if (numbers.getMax() - numbers.getMin() + 1 == words.size()) {
                return numbers.getMin() + ".." + numbers.getMax();
            }
        }
        return String.join("|", words);
    }
}

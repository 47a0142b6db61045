package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.api.Move;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Seating;
import org.parlour.engine.input.Spelling;

/** Finds the moves that a person may mean by a number, or by some of the words on the screen. */
record MovePicker(Turn turn) {
    /** A number, a word, a Chinese character or a sign such as a suit. */
    private static final Pattern TOKEN =
            Pattern.compile("\\d+(?:[.,]\\d+)+|\\p{IsHan}|[\\p{L}\\p{M}\\p{N}&&\\P{IsHan}]+|\\p{S}");

    /** What picks each move. It has a # where a bare number could be taken for a move, or for part of one. */
    List<String> numbers() {
        boolean isPlain = turn.seen().compounds().isEmpty()
                && turn.moves().stream()
                        .flatMap(move -> tokens(move.text()).stream())
                        .noneMatch(MovePicker::isNumber);
        return IntStream.rangeClosed(1, turn.moves().size())
                .mapToObj(number -> (isPlain ? "" : "#") + number)
                .toList();
    }

    List<Move> meant(String typed) {
        String text = Spelling.tidy(typed);
        if (text.matches("#?\\d{1,9}")) {
            List<String> numbers = numbers();
            int index = Math.max(numbers.indexOf(text), numbers.indexOf(text.replace("#", "")));
            return index < 0 ? List.of() : List.of(turn.moves().get(index));
        }
        List<String> words = tokens(text);
        List<Move> spelt =
                turn.moves().stream().filter(move -> has(move, words)).toList();
        return !spelt.isEmpty() || words.isEmpty() ? spelt : aimedAtAPlayer(words);
    }

    /** A player's name stands for the moves that their panel carries, whatever the game calls them. */
    private List<Move> aimedAtAPlayer(List<String> words) {
        List<Move> aimed = new ArrayList<>();
        for (Part part : turn.seen().scene().ungrouped()) {
            for (Panel panel : part instanceof Seating seating ? seating.panels() : List.<Panel>of()) {
                List<String> name =
                        tokens(turn.seen().players().get(panel.seat().index()).name());
                int at = name.isEmpty() ? -1 : Collections.lastIndexOfSubList(words, name);
                if (at >= 0) {
                    List<String> rest = new ArrayList<>(words);
                    rest.subList(at, at + name.size()).clear();
                    List<String> carried =
                            panel.moves().stream().map(Move::text).toList();
                    turn.moves().stream()
                            .filter(move -> carried.contains(move.text()) && (rest.isEmpty() || has(move, rest)))
                            .forEach(aimed::add);
                }
            }
        }
        return aimed.stream().distinct().toList();
    }

    /** Order counts, or "b2 a1" would pass for "a1 b2". And a label's price must not pass for a number in the move itself. */
    private boolean has(Move move, List<String> words) {
        List<String> text = tokens(move.text());
        boolean hasOtherNumber = text.stream().anyMatch(MovePicker::isNumber)
                && words.stream().anyMatch(word -> isNumber(word) && !text.contains(word));
        return !words.isEmpty()
                && (inOrder(words, text)
                        || (!hasOtherNumber
                                && inOrder(words, tokens(turn.words().say(move.label())))));
    }

    private static boolean inOrder(List<String> words, List<String> phrase) {
        int found = 0;
        for (String token : phrase) {
            found += found < words.size() && words.get(found).equals(token) ? 1 : 0;
        }
        return found == words.size();
    }

    private static List<String> tokens(String text) {
        return TOKEN.matcher(Spelling.tidy(text))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isNumber(String token) {
        return token.chars().allMatch(Character::isDigit);
    }
}

package org.parlour.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Draft;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;

/**
 * Reads a move, or a part of one, as a person types it.
 *
 * @param preview tries parts that are joined by semicolons, and throws an {@link InputException} if they are refused
 */
record TypedMove(Snapshot seen, Function<String, Draft> preview) {
    static List<String> parts(Snapshot seen) {
        return seen.draft().map(Draft::parts).orElse(List.of()).stream()
                .map(Move::text)
                .toList();
    }

    /** Takes it as the draft's next part, or else in place of an earlier one. */
    Draft read(String typed) {
        List<Move> listed = listedAs(Spelling.tidy(typed));
        List<String> parts = parts(seen);
        if (listed.size() == 1 && parts.isEmpty() && !listed.get(0).isDraftPart()) {
            // It needs no preview, which saves a request.
            return new Draft(Optional.empty(), listed, true, Scene.of(), Text.NONE, List.of(), List.of(), List.of());
        }
        String part = listed.size() == 1 ? listed.get(0).text() : withFirstWord(typed);
        try {
            return attempt(parts, part);
        } catch (InputException refusal) {
            return inPlaceOfEarlier(parts, part).orElseThrow(() -> refusal);
        }
    }

    private Optional<Draft> inPlaceOfEarlier(List<String> parts, String part) {
        for (int kept = parts.size() - 1; kept >= 0; kept--) {
            try {
                Draft changed = attempt(parts.subList(0, kept), part);
                if (!changed.complete()) {
                    return Optional.of(changed);
                }
            } catch (InputException e) {
                // It may fit further back.
            }
        }
        return Optional.empty();
    }

    private Draft attempt(List<String> parts, String next) {
        return preview.apply(Stream.concat(parts.stream(), Stream.of(next)).collect(Collectors.joining("; ")));
    }

    /** The moves with that text, or else with that label or those words after the first. */
    private List<Move> listedAs(String typed) {
        List<Move> exact = moves().stream()
                .filter(move -> Spelling.tidy(move.text()).equals(typed))
                .toList();
        return !exact.isEmpty() || typed.isEmpty()
                ? exact
                : moves().stream()
                        .filter(move -> otherSpellings(move).contains(typed))
                        .toList();
    }

    private List<String> otherSpellings(Move move) {
        String text = Spelling.tidy(move.text());
        return List.of(
                text.substring(text.indexOf(' ') + 1),
                Spelling.tidy(seen.words().say(move.label())));
    }

    /** Supplies the first word of the only compound that could be meant. */
    private String withFirstWord(String typed) {
        // Beside other moves, a slip in typing one of those would pass for free text.
        List<Compound<?>> sole = seen.compounds().stream()
                .filter(compound -> moves().isEmpty() || !Compounds.takesText(compound))
                .toList();
        if (sole.size() != 1 || !Compounds.meant(sole, typed).isEmpty()) {
            return typed;
        }
        String whole = sole.get(0).groups().get(0).word() + " " + typed;
        return sole.get(0).read(whole).isPresent() ? whole : typed;
    }

    private List<Move> moves() {
        return seen.plainMoves();
    }
}

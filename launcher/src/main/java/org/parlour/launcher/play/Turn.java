package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.text.Words;
import org.parlour.table.Snapshot;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/**
 * What a snapshot asks of the people at the keyboard.
 *
 * @param tableRemarks what the session's {@link Mode} has to add
 */
record Turn(Snapshot seen, Words words, List<Text> tableRemarks) {
    /** The person whose move is waited for, or who has begun one out of turn. */
    Optional<Seat> mover() {
        return seen.you().filter(any -> seen.mustDecide() || seen.draft().isPresent());
    }

    /** The legal moves, but for those that are only examples of a compound move. */
    List<Move> moves() {
        return seen.plainMoves();
    }

    /** How the compound moves are written. */
    List<AttributedString> compounds(int columns) {
        return seen.patterns().stream()
                .flatMap(pattern -> Lines.wrap(Lines.of(words.say(pattern), Styles.TYPED), columns, 2).stream())
                .toList();
    }

    /** Whether the mover has no choice. */
    boolean hasOneMove() {
        return mover().isPresent() && moves().size() == 1 && seen.compounds().isEmpty();
    }

    /** What to do, when there is no move to choose. */
    Text advice() {
        if (seen.handOver().isPresent()) {
            return Text.of("parlour.play.call", seen.handOver().get());
        } else if (hasOneMove()) {
            return Text.of(
                    seen.isAutomatic() ? "parlour.play.automatic" : "parlour.play.enter",
                    moves().get(0).label());
        }
        return seen.acting().isEmpty() || seen.notice().isPresent()
                ? Text.NONE
                : Text.of("parlour.play.thinking", seen.acting(), seen.acting().size());
    }

    /** What is under way besides the question, such as a draft or a chance to move out of turn. */
    List<Text> remarks() {
        List<Text> remarks = new ArrayList<>(tableRemarks);
        seen.draft().ifPresent(draft -> {
            remarks.add(Text.of("parlour.play.draft", draft.text()));
            draft.lines().stream().reduce(Text::then).ifPresent(remarks::add);
        });
        List<Object> moves = new ArrayList<>(moves());
        moves.addAll(seen.patterns());
        if (mover().isEmpty() && !moves.isEmpty()) {
            remarks.add(Text.of("parlour.play.out-of-turn", moves));
        }
        return remarks;
    }

    /** The moves, and the first word of each compound one. */
    Stream<String> completions() {
        return Stream.concat(
                moves().stream().map(Move::text),
                seen.compounds().stream()
                        .map(compound -> compound.groups().get(0).word()));
    }
}

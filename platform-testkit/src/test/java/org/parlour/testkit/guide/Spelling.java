package org.parlour.testkit.guide;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Zone;

/** The script that docs/game-guide.md quotes for a draft that can be confirmed only when it is right. */
final class Spelling extends Script {
    private static final Set<String> WORDS = Set.of("at", "cat", "act");

    final PerSeat<Zone<String>> rack = perSeat(seat -> hand("rack"));
    final Zone<String> word = row("word");

    Spelling(Setup setup) {
        super(setup);
    }

    @Override
    protected void setUp() {
        rack.forEach(own -> own.add(List.of("a", "c", "t")));
    }

    @Override
    protected void step() {
        for (Seat me : seats()) {
            spell(me);
            if (!word.isEmpty()) {
                end(Outcome.win(me));
            }
        }
        end(Outcome.draw());
    }

    private void spell(Seat me) {
        draft(() -> {
            Optional<String> letter;
            do {
                letter = ask(me, "lay")
                        .prompt(Text.of(isWord() ? "That is a word" : "That is no word yet"))
                        .orElse(isWord() ? "confirm" : "pass")
                        .maybe(rack.of(me));
                letter.ifPresent(tile -> rack.of(me).move(tile, word));
            } while (letter.isPresent());
            if (!isWord()) {
                word.moveAll(rack.of(me));
            }
        });
    }

    private boolean isWord() {
        return WORDS.contains(String.join("", word.cards()));
    }
}

package org.parlour.testkit.broken;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.parlour.api.Game;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Fault;

final class Faults {
    private Faults() {}

    /** The game has just one fault, of this kind and in these words, and it is said in Chinese too. */
    static Fault assertFault(Game game, String kind, String words) {
        List<Fault> faults = Checks.of(game).matches(30).run().faults();
        assertThat(faults).map(Fault::kind).containsExactly(kind);
        assertThat(faults.get(0).in(Locale.ENGLISH)).contains(words);
        assertThat(faults.get(0).in(Locale.CHINESE)).containsPattern("\\p{IsHan}");
        return faults.get(0);
    }
}

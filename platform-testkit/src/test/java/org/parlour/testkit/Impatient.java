package org.parlour.testkit;

import java.time.Duration;
import org.parlour.api.Game;

/** For tests of rules that never return. */
public final class Impatient {
    private Impatient() {}

    public static Checks checksOf(Game game) {
        return Checks.of(game).patience(Duration.ofSeconds(2));
    }
}

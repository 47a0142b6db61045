package org.parlour.examples.hamlets;

import org.parlour.api.Info;
import org.parlour.api.script.ScriptedGame;

/** Hamlets, for two to five. */
public final class Hamlets extends ScriptedGame {
    public Hamlets() {
        super(Info.of("hamlets", 2, 5), Rules::new);
    }
}

package org.parlour.distribution.browser;

import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;

/** Two teams with a chat of their own take turns for ever. */
public final class Charades extends ScriptedGame {
    public Charades() {
        super(Info.of("charades", 4, 6).teams(2).withTeamChat().withoutBots().withSecrets(), Rules::new);
    }

    private static final class Rules extends Script {
        Rules(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            for (Seat seat : seats()) {
                ask(seat, "act").await();
            }
        }
    }
}

package lanterns;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Two teams light the lanes of a town. It is a script with every kind of move. */
public final class Lanterns extends ScriptedGame {
    static final Option<Integer> ROUNDS = Option.range("rounds", 1, 9, 4);

    public Lanterns() {
        super(Info.of("lanterns", 2, 4).options(ROUNDS).teams(2).withTeamChat(), Night::new);
    }
}

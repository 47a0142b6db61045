package games.mygame;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Roll as often as you dare: a 1 loses what you have not banked. */
public final class MyGame extends ScriptedGame {
    static final Option<Integer> TARGET = Option.range("target", 10, 100, 30);

    public MyGame() {
        super(Info.of("my-game", 2, 4).options(TARGET), Rules::new);
    }
}

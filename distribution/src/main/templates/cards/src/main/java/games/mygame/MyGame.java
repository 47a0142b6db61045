package games.mygame;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Each leads or follows with one hidden card, and the highest takes the trick. */
public final class MyGame extends ScriptedGame {
    static final Option<Integer> HAND = Option.range("hand", 2, 8, 5);

    public MyGame() {
        super(Info.of("my-game", 2, 4).options(HAND), Rules::new);
    }
}

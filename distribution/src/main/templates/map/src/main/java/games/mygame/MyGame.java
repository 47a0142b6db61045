package games.mygame;

import java.util.LinkedHashMap;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Claim the roads between towns. A town scores for whoever has most of its roads. */
public final class MyGame implements Game {
    @Override
    public Info info() {
        return Info.of("my-game", 2, 3);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Rules(setup.players(), new LinkedHashMap<>());
    }
}

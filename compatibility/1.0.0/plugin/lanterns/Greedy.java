package lanterns;

import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;

/** Always plays its brightest lantern. */
public final class Greedy implements Bot, Player {
    @Override
    public String id() {
        return "greedy";
    }

    @Override
    public boolean plays(Info game) {
        return game.id().equals("lanterns");
    }

    @Override
    public Player create(String settings) {
        return this;
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        WalkView view = (WalkView) decision.view();
        return decision.moves()
                .get(view.walkers().get(decision.seat().index()).hand().size() - 1);
    }
}

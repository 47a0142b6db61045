package lanterns;

import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;

/** Lights a lane whenever one is listed and it has time to look, and otherwise fetches oil. */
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
    public boolean keepsCase() {
        return true;
    }

    @Override
    public Player create(String settings) {
        return this;
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        return decision.moves().stream()
                .filter(move -> move instanceof Light && !decision.timeLeft().isZero())
                .findFirst()
                .orElse(decision.moves().get(0));
    }
}

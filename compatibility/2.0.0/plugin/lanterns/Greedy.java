package lanterns;

import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;

/** Lights a lantern whenever it can and has time to look. */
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
        return decision.moves().stream()
                .filter(move -> move.text().startsWith("light") && !decision.timeLeft().isZero())
                .findFirst()
                .orElse(decision.moves().get(0));
    }
}

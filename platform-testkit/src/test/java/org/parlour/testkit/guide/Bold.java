package org.parlour.testkit.guide;

import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;

public final class Bold implements Bot, Player {
    @Override
    public String id() {
        return "bold";
    }

    @Override
    public boolean plays(Info game) {
        return game.id().equals("raid");
    }

    @Override
    public Player create(String settings) {
        return this;
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        return decision.moves().get(decision.moves().size() - 1);
    }
}

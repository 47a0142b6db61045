package org.parlour.engine.thinking;

import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.SetupException;

/** Plays any legal move, each as likely as the others. */
public final class RandomBot implements Bot, Player {
    @Override
    public String id() {
        return "random";
    }

    @Override
    public Player create(String settings) {
        if (!settings.isEmpty()) {
            throw new SetupException("parlour.bot.no-settings", id());
        }
        return this;
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        return decision.context().pick(decision.moves(), Move::text);
    }
}

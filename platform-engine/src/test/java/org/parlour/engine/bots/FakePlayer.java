package org.parlour.engine.bots;

import java.util.concurrent.Callable;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;

/** The bot {@code fake}, which answers whatever it is told to. */
public record FakePlayer(Callable<Move> answer) implements Bot, Player {
    @Override
    public String id() {
        return "fake";
    }

    @Override
    public Player create(String settings) {
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // It may well answer with something that is not one of the game's moves.
    public <M extends Move> M choose(Decision<M> decision) {
        try {
            return (M) answer.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}

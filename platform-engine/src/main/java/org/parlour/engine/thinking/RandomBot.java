package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Bot;
import org.parlour.api.Compound;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.playout.SeededDice;

/** Plays any legal move. Each that is listed is as likely as all those of one compound together. */
public final class RandomBot implements Bot, Player {
    /** It takes one in so many of the chances that nobody waits for, or the game would hardly go on. */
    private static final int CHANCES_PER_MOVE = 4;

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
        return any(decision.moves(), decision.compounds(), SeededDice.from(decision.context()));
    }

    @Override
    public <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        return anyOrNone(decision.moves(), decision.compounds(), SeededDice.from(decision.context()));
    }

    /** For a seat that must decide. */
    public static <M extends Move> M any(List<M> listed, List<Compound<M>> compounds, SeededDice dice) {
        int index = dice.choose(listed.size() + compounds.size());
        return index < listed.size()
                ? listed.get(index)
                : compounds
                        .get(index - listed.size())
                        .sample(dice)
                        .orElseGet(() -> listed.get(dice.choose(listed.size())));
    }

    /** For a seat that is not waited for, which may have no listed move. */
    public static <M extends Move> Optional<M> anyOrNone(List<M> listed, List<Compound<M>> compounds, SeededDice dice) {
        List<M> moves = new ArrayList<>();
        if (dice.below(CHANCES_PER_MOVE) == 0) {
            moves.addAll(listed);
            moves.addAll(Compounds.sample(compounds, 1, dice));
        }
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(dice.choose(moves.size())));
    }
}

package games.mygame;

import java.util.List;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.View;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;

/** The rules. All that changes is kept in counters, values and zones. */
final class Rules extends Script {
    private final PerSeat<Counter> score = perSeat(seat -> counter("score", 0));
    private final Counter pot = counter("pot", 0);
    private final Value<Seat> turn = value(Seat.FIRST);
    private final Value<List<Integer>> dice = value(List.of());
    private final int target;

    Rules(Setup setup) {
        super(setup);
        target = setup.get(MyGame.TARGET);
    }

    /** One turn. */
    @Override
    protected void step() {
        Seat me = turn.get();
        turn.set(next(me));
        pot.set(0);
        ask(me, "roll").await();
        do {
            int die = roll(6);
            dice.set(List.of(die));
            if (die == 1) {
                tell("busts", me);
                return;
            } else {
                pot.add(die);
                tell("rolls", me, die);
            }
        } while (ask(me, "roll").orElse("bank").yes());

        tell("banks", me, pot);
        if (score.of(me).add(pot.get()) >= target) {
            end(Outcome.highest(score.scores(Counter::get)));
        }
    }

    /** The default table, and the die. */
    @Override
    protected View view(Seats viewer) {
        List<Part> parts = parts(viewer);
        parts.add(Roll.of("die", dice.get()));
        return Scene.of(parts);
    }
}

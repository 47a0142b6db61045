package org.parlour.launcher.play;

import java.util.List;
import java.util.function.BiConsumer;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Value;

/** Games of one kind of question each, which the seats are asked in turn. */
final class Fair extends Script {
    static final Game NAMING =
            of((fair, me) -> fair.tell("[{0}]", fair.ask(me, "name").text(9, List.of("rex"))));
    static final Game BIDDING = of((fair, me) -> fair.ask(me, "bid")
            .option("bid", 1, 2000, bid -> {})
            .option("pass", () -> {})
            .choose());
    static final Game BUILDING = of((fair, me) -> fair.draft(() -> {
        fair.tell("a stall on {0}", fair.ask(me, "lot").one(List.of(1, 2)));
        fair.ask(me, "paint").one(List.of("red", "blue"));
    }));

    /** Whoever snaps wins. */
    static final Game SNAPPING = of((fair, me) -> fair.ask(me, "turn")
            .option("flip", () -> fair.end(Outcome.win(me)))
            .option("flop", () -> fair.end(Outcome.win(me)))
            .meanwhile(fair.others(me), (other, may) -> may.option("snap", () -> fair.end(Outcome.win(other))))
            .choose());

    private final Value<Seat> turn = value(Seat.FIRST);
    private final BiConsumer<Fair, Seat> rules;

    private Fair(Setup setup, BiConsumer<Fair, Seat> rules) {
        super(setup);
        this.rules = rules;
    }

    private static Game of(BiConsumer<Fair, Seat> rules) {
        return new ScriptedGame(Info.of("fair", 1, 3), setup -> new Fair(setup, rules)) {};
    }

    @Override
    protected void step() {
        rules.accept(this, turn.get());
        turn.set(next(turn.get()));
    }
}

package org.parlour.engine.coordinator;

import java.util.List;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;

/** The first seat moves for ever, with moves that show a secret and moves that do not. */
final class Showing extends Script {
    static final Game GAME = new ScriptedGame(Info.of("showing", 2, 2), Showing::new) {};

    private final Zone<Integer> table = row("table");
    private final PerSeat<Zone<Integer>> hands = perSeat(seat -> hand("hand"));
    private final PerSeat<Zone<Integer>> sleeves = perSeat(seat -> hand("sleeve"));

    private Showing(Setup setup) {
        super(setup);
    }

    @Override
    protected void setUp() {
        Zone<Integer> rival = hands.of(Seat.of(1));
        rival.add(List.of(1, 2, 3, 4));
        rival.move(List.of(1, 2), hands.of(Seat.FIRST));
        // Each hides a card, so that neither knows the other's hand.
        hands.of(Seat.FIRST).move(2, sleeves.of(Seat.FIRST));
        rival.move(3, sleeves.of(Seat.of(1)));
        table.add(1, 9);
    }

    @Override
    protected void step() {
        Zone<Integer> hand = hands.of(Seat.FIRST);
        Zone<Integer> rival = hands.of(Seat.of(1));
        ask(Seat.FIRST, "turn")
                .option("think", () -> tell("Hmm"))
                .option("hide", hand, card -> hand.move(card, sleeves.of(Seat.FIRST)))
                .option("fetch", table, card -> table.move(card, hand))
                .option("play", hand, card -> hand.move(card, table))
                .option("name", hand, card -> tell("I have {0}", card))
                .option("show", hand::reveal)
                .option("peek", () -> rival.showTo(Seat.FIRST))
                .option("boast", () -> tell("I have {0} points", hand.sum(card -> card)))
                .option("glance", () -> table.add(rival.count(card -> card > 3), 7))
                .choose();
    }
}

package org.parlour.testkit.guide;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.Compound;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** The script that docs/game-guide.md quotes for moves in parts and out of turn. */
final class Frontier extends Script {
    final Zone<String> towns = row("towns");
    final Zone<Cell> roads = row("roads");
    final PerSeat<Zone<Gear>> hand = perSeat(seat -> hand("hand"));
    final PerSeat<Counter> fame = perSeat(seat -> counter("fame", 0));
    final Value<Seat> turn = value(Seat.FIRST);

    Frontier(Setup setup) {
        super(setup);
    }

    @Override
    protected void setUp() {
        hand.forEach(own -> own.roll(List.of(Gear.SWORD, Gear.SHIELD)));
    }

    @Override
    protected void step() {
        Seat me = turn.get();
        if (towns.size() == 3) {
            end(Outcome.highest(fame.scores(Counter::get)));
        }
        found(me);
        pave(me);
        claim(me);
        turn.set(next(me));
    }

    private void found(Seat me) {
        var name = Compound.Group.text("found", Text.of("Name"), 20, List.of("Ashby", "Dale", "Holt"));
        var size = Compound.Group.number("for", Text.of("Settlers"), 1, 50);
        var founding = Compound.of(
                Text.of("Found a town"),
                List.of(name, size),
                picks -> towns.contains(picks.text(name))
                        ? picks.refuse(Text.of("That name is taken"))
                        : Optional.of(picks));
        ask(me, "found")
                .option(founding, picks -> towns.add(1, picks.text(name)))
                .choose();
    }

    private void pave(Seat me) {
        draft(() -> {
            roads.add(1, ask(me, "pave").one(freeCells()));
            ask(me, "extend").orElse("confirm").maybe(freeCells()).ifPresent(cell -> roads.add(1, cell));
        });
    }

    private List<Cell> freeCells() {
        return Cell.grid(3, 3).stream().filter(cell -> !roads.contains(cell)).toList();
    }

    private void claim(Seat me) {
        ask(me, "claim")
                .option("claim", () -> fame.of(me).add(1))
                .meanwhile(others(me), (rival, may) -> may.option("block", shields(rival), card -> block(rival, card)))
                .choose();
    }

    private List<Gear> shields(Seat seat) {
        return hand.of(seat).where(Gear.SHIELD::equals);
    }

    private void block(Seat rival, Gear shield) {
        hand.of(rival).reveal(shield);
        hand.of(rival).clear();
    }
}

package lanterns;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.Compound;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

final class Night extends Script {
    final Zone<Ware> discards = discards("discards");
    final Zone<Ware> deck = pile("deck", discards);
    final Zone<Cell> lanes = row("lanes");
    final Zone<String> signs = row("signs");
    final PerSeat<Zone<Ware>> hand = perSeat(seat -> hand("hand"));
    final PerSeat<Zone<Integer>> wager = perSeat(seat -> hand("wager"));
    final PerSeat<Counter> light = perSeat(seat -> counter("light", 0));
    final Counter round = counter("round", 1);
    final Value<Seat> turn = value(Seat.FIRST);
    final Value<Boolean> wagered = value(false);
    final int rounds;

    Night(Setup setup) {
        super(setup);
        rounds = setup.get(Lanterns.ROUNDS);
    }

    @Override
    protected void setUp() {
        deck.add(14, Ware.OIL);
        deck.add(6, Ware.SNUFFER);
        hand.forEach(own -> deck.deal(2, own));
    }

    @Override
    protected void step() {
        if (!wagered.get()) {
            wager();
            wagered.set(true);
            return;
        }
        Seat me = turn.get();
        deck.deal(1, hand.of(me));
        takeTurn(me);
        turn.set(next(me));
        if (next(me) == Seat.FIRST && round.add(1) > rounds) {
            end(Outcome.highest(light.scores(Counter::get)));
        }
    }

    private void wager() {
        ask(seats(), "wager").eachNumber(1, seat -> 50, wager::of);
        for (Seat seat : seats()) {
            gain(seat, wager.of(seat).reveal().get(0) % 2);
        }
    }

    private void takeTurn(Seat me) {
        var words = Compound.Group.text("paint", Text.of("sign.words"), 20, List.of("Wick", "Tallow"));
        var size = Compound.Group.number("size", Text.of("sign.size"), 1, 9);
        ask(me, "turn")
                .option("sleep", () -> {})
                .option("light", hand.of(me).where(Ware.OIL::equals), oil -> {
                    hand.of(me).move(oil, discards);
                    gain(me, 2 + roll(2));
                })
                .option("walk", () -> walk(me))
                .option(Compound.of(Text.of("sign"), List.of(words, size), Optional::of), picks -> signs.add(1, picks.text(words)))
                .meanwhile(seats().without(me), (rival, may) -> may.option("snuff", snuffers(rival), card -> hand.of(rival).move(card, discards)))
                .choose();
    }

    private List<Ware> snuffers(Seat seat) {
        return hand.of(seat).where(Ware.SNUFFER::equals);
    }

    private void walk(Seat me) {
        lanes.clear();
        draft(() -> {
            lanes.add(1, ask(me, "enter").one(Cell.grid(2, 2)));
            ask(me, "leave").orElse("confirm").maybe(Cell.grid(2, 1)).ifPresent(cell -> lanes.add(1, cell));
        });
    }

    private void gain(Seat seat, int amount) {
        team(seat).forEach(mate -> light.of(mate).add(amount));
        tell("gains", seat, amount);
        count(seat, "light", amount);
    }

    @Override
    protected View view(Seats viewer) {
        List<Part> parts = parts(viewer);
        parts.add(1, Group.of("night", List.of(Note.of("goal", Text.of("goal", rounds)))));
        return Scene.of(parts).colours("#27475f", "#f4c542");
    }
}

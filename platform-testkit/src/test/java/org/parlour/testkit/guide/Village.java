package org.parlour.testkit.guide;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

final class Village extends Script {
    final Zone<Gear> discards = discards("discards");
    final Zone<Gear> deck = pile("deck", discards);
    final PerSeat<Zone<Gear>> hand = perSeat(seat -> hand("hand"));
    final PerSeat<Zone<Integer>> bid = perSeat(seat -> hand("bid"));
    final PerSeat<Counter> coins = perSeat(seat -> counter("coins", 0));
    final Value<Seat> turn = value(Seat.FIRST);

    final int target;
    final int sides;
    final int wage;

    Village(Setup setup) {
        super(setup);
        target = setup.get(Raid.TARGET);
        sides = setup.get(Raid.LOOT) == Raid.Loot.MODEST ? 4 : 6;
        wage = setup.rules() >= 2 ? 1 : 2;
    }

    @Override
    protected void setUp() {
        deck.add(8, Gear.SWORD);
        deck.add(6, Gear.SHIELD);
        hand.forEach(each -> deck.deal(1, each));
    }

    @Override
    protected void step() {
        Seat me = turn.get();
        Zone<Gear> mine = hand.of(me);
        deck.deal(1, mine);
        ask(me, "turn")
                .option("work", () -> earn(me, wage))
                .option("feast", this::feast)
                .option("raid", mine.where(Gear.SWORD::equals), sword -> others(me), (sword, victim) -> {
                    mine.move(sword, discards);
                    raid(me, victim);
                })
                .choose();
        mine.move(ask(me, "discard").some(mine, mine.size() - 3, mine.size() - 3), discards);
        if (coins.of(me).get() >= target) {
            end(Outcome.highest(coins.scores(Counter::get)));
        }
        turn.set(next(me));
    }

    void raid(Seat me, Seat victim) {
        Zone<Gear> theirs = hand.of(victim);
        ask(victim, "defend", me)
                .maybe(theirs.where(Gear.SHIELD::equals))
                .ifPresentOrElse(shield -> theirs.move(shield, discards), () -> earn(me, roll(sides)));
    }

    void earn(Seat seat, int amount) {
        coins.of(seat).add(amount);
        tell("earns", seat, amount);
    }

    void feast() {
        ask(seats(), "bid").each(seat -> List.of(1, 2, 3), bid::of);
        List<Integer> bids = seats().toList().stream()
                .map(seat -> bid.of(seat).reveal().get(0))
                .toList();
        for (Seat seat : seats()) {
            if (bid.of(seat).top().equals(Collections.min(bids))) {
                earn(seat, bid.of(seat).top());
            }
            bid.of(seat).clear();
        }
    }

    @Override
    protected Optional<Text> refusal(Seat seat, String typed) {
        boolean lacksSword = typed.startsWith("raid") && !hand.of(seat).contains(Gear.SWORD);
        return lacksSword ? Optional.of(Text.of("refusal.sword")) : super.refusal(seat, typed);
    }

    @Override
    protected View view(Seats viewer) {
        List<Part> parts = parts(viewer);
        parts.add(1, Note.of("goal", Text.of("goal", target)));
        return Scene.of(parts);
    }
}

package games.mygame;

import java.util.Collections;
import java.util.stream.IntStream;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** The table, the log and what each player may see all come from these zones and counters. */
final class Rules extends Script {
    // Keep all that changes in a zone, a counter or a value.
    private final Zone<Integer> deck = pile("deck");
    private final Zone<Integer> discards = discards("discards");
    private final PerSeat<Zone<Integer>> hand = perSeat(seat -> hand("hand"));
    private final Zone<Integer> trick = row("trick");
    private final PerSeat<Counter> tricks = perSeat(seat -> counter("tricks", 0));
    private final Value<Seat> leader = value(Seat.FIRST);
    private final int handSize;

    Rules(Setup setup) {
        super(setup);
        handSize = setup.get(MyGame.HAND);
    }

    @Override
    protected void setUp() {
        deck.add(IntStream.rangeClosed(1, 40).boxed().toList());
        for (Seat seat : seats()) {
            deck.deal(handSize, hand.of(seat));
        }
    }

    /** One trick. It is called again and again until the game ends. */
    @Override
    protected void step() {
        Seat winner = leader.get();
        play(winner);
        for (Seat seat : others(leader.get())) {
            if (play(seat) == Collections.max(trick.cards())) {
                winner = seat;
            }
        }
        tell("takes", winner);
        tricks.of(winner).add(1);
        quietly(() -> trick.moveAll(discards));
        leader.set(winner);
        if (hand.of(winner).isEmpty()) {
            end(Outcome.highest(tricks.scores(Counter::get)));
        }
    }

    private int play(Seat seat) {
        Integer card = ask(seat, "play").one(hand.of(seat));
        hand.of(seat).move(card, trick);
        return card;
    }
}

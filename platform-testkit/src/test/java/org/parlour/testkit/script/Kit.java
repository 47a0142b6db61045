package org.parlour.testkit.script;

import java.util.List;
import java.util.function.Consumer;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;
import org.parlour.testkit.Scenario;

/** One of each kind of zone, for a test to play one step on. Ann holds a, b and b, Bob c and d, and the deck has e to h. */
final class Kit extends Script {
    static final Seat ANN = Seat.of(0);
    static final Seat BOB = Seat.of(1);
    static final Seat CY = Seat.of(2);

    final Zone<String> discards = discards("discards");
    final Zone<String> deck = pile("deck", discards);
    final Zone<String> market = row("market");
    final Zone<String> stock = supply("stock");
    final PerSeat<Zone<String>> hands = perSeat(seat -> hand("hand"));
    final PerSeat<Zone<String>> held = perSeat(seat -> hand("held"));
    final PerSeat<Zone<String>> fans = perSeat(seat -> hand("fan", seats().without(seat)));
    final PerSeat<Zone<String>> spent = perSeat(seat -> discards("spent"));
    final Zone<String> ann = hands.of(ANN);
    final Zone<String> bob = hands.of(BOB);
    private final Value<Boolean> done = value(false);
    private final Consumer<Kit> rules;

    private Kit(Setup setup, Consumer<Kit> rules) {
        super(setup);
        this.rules = rules;
    }

    static Game game(Consumer<Kit> rules) {
        return new ScriptedGame(Info.of("kit", 3, 3), setup -> new Kit(setup, rules)) {};
    }

    static Scenario play(Consumer<Kit> rules) {
        return Scenario.scenario(game(rules)).players("Ann", "Bob", "Cy");
    }

    @Override
    protected void setUp() {
        quietly(() -> {
            deck.add(List.of("a", "b", "b", "c", "d", "e", "f", "g", "h"));
            deck.move(List.of("a", "b", "b"), ann);
            deck.move(List.of("c", "d"), bob);
        });
    }

    @Override
    protected void step() {
        if (done.get()) {
            ask(CY, "rest").await();
        } else {
            rules.accept(this);
            done.set(true);
        }
    }
}

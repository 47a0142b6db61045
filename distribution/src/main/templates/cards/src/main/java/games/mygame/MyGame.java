package games.mygame;

import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Deck;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Each leads or follows with one hidden card, and the highest takes the trick. */
public final class MyGame implements Game {
    private static final Option<Integer> HAND = Option.range("hand", 2, 8, 5);

    @Override
    public Info info() {
        return Info.of("my-game", 2, 4).options(HAND).withSecrets();
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        Deck<Integer> deck = Deck.of(IntStream.rangeClosed(1, 40).boxed().toList(), String::valueOf);
        Seats.all(setup.players()).forEach(seat -> deck.deal(seat, setup.get(HAND), context));
        return new Rules(deck, new int[setup.players()]);
    }
}

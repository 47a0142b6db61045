package games.mygame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Deck;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

final class Rules implements State<Rules.Play> {
    record Play(int card) implements Move {
        @Override
        public String text() {
            return "play " + card;
        }

        @Override
        public Text label() {
            return Text.of("play", card);
        }
    }

    private final Deck<Integer> deck;
    private final int[] tricks;
    private final List<Integer> trick = new ArrayList<>();
    private Seat turn = Seat.FIRST;

    Rules(Deck<Integer> deck, int[] tricks) {
        this.deck = deck;
        this.tricks = tricks;
    }

    @Override
    public Phase phase() {
        return deck.hand(turn).isEmpty() ? Phase.over(Outcome.highest(tricks)) : Phase.turn(turn);
    }

    @Override
    public List<Play> moves(Seat seat) {
        return deck.hand(seat).stream().sorted().map(Play::new).toList();
    }

    @Override
    public void play(Seat seat, Play move, Context context) {
        trick.add(deck.take(seat, move.card()));
        context.tell("plays", seat, move.card());
        turn = seat.next(tricks.length);
        if (trick.size() == tricks.length) {
            turn = Seat.of((turn.index() + trick.indexOf(Collections.max(trick))) % tricks.length);
            tricks[turn.index()]++;
            context.tell("takes", turn);
            trick.forEach(deck::discard);
            trick.clear();
        }
    }

    @Override
    public Rules copy() {
        return with(deck.copy());
    }

    /** Bots play ahead on this, so it must not have the others' real hands. */
    @Override
    public Rules resample(Seat seat, Dice dice) {
        return with(deck.resample(seat, dice));
    }

    private Rules with(Deck<Integer> cards) {
        Rules copy = new Rules(cards, tricks.clone());
        copy.trick.addAll(trick);
        copy.turn = turn;
        return copy;
    }

    @Override
    public View view(Seats viewer) {
        List<Panel> panels = Seats.all(tricks.length).toList().stream().map(seat -> Panel.of(seat).fact(Text.of("tricks", tricks[seat.index()]))).toList();
        List<Part> parts = new ArrayList<>(List.of(Seating.of(panels)));
        parts.add(Hand.of("trick", Text.of("trick"), trick.stream().map(Rules::face).toList()));
        for (Seat seat : viewer) {
            parts.add(Hand.of("hand-" + seat.index(), Text.plain(seat), moves(seat).stream().map(move -> face(move.card()).choosing(move)).toList()));
        }
        return Scene.of(parts);
    }

    private static Card face(int card) {
        return Card.of("card-" + card, Text.plain(card));
    }
}

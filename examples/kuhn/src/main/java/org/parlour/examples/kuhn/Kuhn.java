package org.parlour.examples.kuhn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.parlour.api.Context;
import org.parlour.api.Deck;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

/** Kuhn poker: three cards, one each, and at most one bet. */
public final class Kuhn implements Game {
    private static final List<String> CARDS = List.of("J", "Q", "K");
    private static final Seats BOTH = Seats.all(2);

    @Override
    public Info info() {
        return Info.of("kuhn", 2, 2).withSecrets();
    }

    @Override
    public State<Action> start(Setup setup, Context context) {
        Deck<String> deck = Deck.of(CARDS, card -> card);
        for (Seat seat : BOTH) {
            context.tag(seat, "card", deck.deal(seat, 1, context).get(0));
        }
        return new Deal(deck, new ArrayList<>());
    }

    private enum Action implements Move {
        CHECK,
        BET,
        CALL,
        FOLD;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Text label() {
            return Text.of("move." + text());
        }
    }

    private record Deal(Deck<String> deck, List<Action> actions) implements State<Action> {
        @Override
        public Phase phase() {
            Seat next = Seat.of(actions.size() % 2);
            if (actions.contains(Action.FOLD)) {
                return wonBy(next);
            }
            if (isShowdown()) {
                return wonBy(Seat.of(CARDS.indexOf(card(Seat.of(0))) > CARDS.indexOf(card(Seat.of(1))) ? 0 : 1));
            }
            return Phase.turn(next);
        }

        @Override
        public List<Action> moves(Seat seat) {
            return actions.contains(Action.BET) ? List.of(Action.FOLD, Action.CALL) : List.of(Action.CHECK, Action.BET);
        }

        @Override
        public void play(Seat seat, Action action, Context context) {
            actions.add(action);
            context.tell("log." + action.text(), seat);
            if (isShowdown()) {
                BOTH.forEach(each -> context.tell("log.shows", each, card(each)));
            }
        }

        @Override
        public State<Action> copy() {
            return new Deal(deck.copy(), new ArrayList<>(actions));
        }

        @Override
        public State<Action> resample(Seat seat, Dice dice) {
            return isShowdown() ? copy() : new Deal(deck.resample(seat, dice), new ArrayList<>(actions));
        }

        @Override
        public View view(Seats viewer) {
            return Scene.of(Seating.of(
                    BOTH.toList().stream().map(seat -> panel(seat, viewer)).toList()));
        }

        private Panel panel(Seat seat, Seats viewer) {
            Text face = Text.plain(viewer.contains(seat) || isShowdown() ? card(seat) : "?");
            return Panel.of(seat)
                    .fact(Text.of("staked", stake(seat)))
                    .cards(List.of(Card.of("card-" + seat.index(), face)));
        }

        private boolean isShowdown() {
            return actions.contains(Action.CALL) || actions.equals(List.of(Action.CHECK, Action.CHECK));
        }

        private String card(Seat seat) {
            return deck.hand(seat).get(0);
        }

        private int stake(Seat seat) {
            boolean hasBet = actions.contains(Action.BET) && actions.indexOf(Action.BET) % 2 == seat.index();
            return hasBet || actions.contains(Action.CALL) ? 2 : 1;
        }

        /** The score is in chips, and nobody "wins", so bots play for chips and not for the most pots. */
        private Phase wonBy(Seat winner) {
            int chips = (winner.equals(Seat.FIRST) ? 1 : -1) * stake(winner.next(2));
            return Phase.over(Outcome.points(chips, -chips));
        }
    }
}

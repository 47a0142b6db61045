package org.parlour.examples.kuhn;

import java.util.List;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;

/** Kuhn poker: three cards, one each, and at most one bet. */
public final class Kuhn extends ScriptedGame {
    private static final List<String> CARDS = List.of("J", "Q", "K");

    public Kuhn() {
        super(Info.of("kuhn", 2, 2), Rules::new);
    }

    private static final class Rules extends Script {
        private final Zone<String> deck = pile("deck");
        private final PerSeat<Zone<String>> hand = perSeat(seat -> hand("hand"));
        private final PerSeat<Counter> stake = perSeat(seat -> counter("stake", 1));

        Rules(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            deck.add(CARDS);
            for (Seat seat : seats()) {
                quietly(() -> deck.deal(1, hand.of(seat)));
                tag(seat, "card", hand.of(seat).top());
            }
        }

        @Override
        protected void step() {
            for (Seat seat : seats()) {
                if (ask(seat, "bet").orElse("check").yes()) {
                    stake.of(seat).add(1);
                    if (!ask(next(seat), "call").orElse("fold").yes()) {
                        win(seat);
                    }
                    stake.of(next(seat)).add(1);
                    break;
                }
            }
            int[] ranks = hand.scores(card -> CARDS.indexOf(card.reveal().get(0)));
            win(Seat.of(ranks[0] > ranks[1] ? 0 : 1));
        }

        /** The score is in chips, and nobody "wins", so bots play for chips and not for the most pots. */
        private void win(Seat winner) {
            int chips = (winner == Seat.FIRST ? 1 : -1) * stake.of(next(winner)).get();
            end(Outcome.points(chips, -chips));
        }

        @Override
        protected View view(Seats viewer) {
            return Scene.of(Seating.of(
                    seats().toList().stream().map(seat -> place(seat, viewer)).toList()));
        }

        private Panel place(Seat seat, Seats viewer) {
            String face = hand.of(seat).knownTo(viewer).stream().findFirst().orElse("?");
            return Panel.of(seat)
                    .fact(Text.of("staked", stake.of(seat).get()))
                    .cards(List.of(Card.of("card-" + seat.index(), Text.plain(face))));
        }
    }
}

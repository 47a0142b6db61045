package org.parlour.examples.guilds;

import static org.parlour.examples.guilds.Card.*;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** The setup, a turn and the end, in the order of the rules page. */
class Rules extends Script {
    final Zone<Card> supply = supply("supply");
    final Zone<Card> table = row("table");
    final Zone<Card> trash = discards("trash");
    final PerSeat<Guild> guilds = perSeat(seat -> new Guild(this, seat));

    /** The kinds of card that the supply began with. */
    final Value<Set<Card>> piles = value(Set.of());

    final Counter plays = counter("plays", 1);
    final Counter buys = counter("buys", 1);
    final Counter money = counter("money", 0);
    private final Counter round = counter("round", 1);
    private final Value<Seat> turn = value(Seat.FIRST);
    private final Town town;
    private final int lastRound;

    Rules(Setup setup) {
        super(setup);
        town = setup.get(Guilds.TOWN);
        lastRound = setup.get(Guilds.ROUNDS);
    }

    @Override
    protected void setUp() {
        int players = seats().size();
        List.of(PENNY, GROAT, FLORIN).forEach(coin -> supply.add(8 * players, coin));
        List.of(STALL, TOWNHOUSE, CHARTER).forEach(property -> supply.add(2 + 3 * players, property));
        supply.add(8 * (players - 1), FINE);
        town.actions(this).forEach(action -> supply.add(8, action));
        piles.set(Set.copyOf(supply.cards()));
        guilds.forEach(this::dealFirstCards);
    }

    void dealFirstCards(Guild guild) {
        guild.deck.add(7, PENNY);
        guild.deck.add(3, STALL);
        guild.draw(5);
    }

    /** A step is one card played or one bought, and the counters say how far the turn has come. */
    @Override
    protected void step() {
        Guild me = guilds.of(turn.get());
        if (plays.get() > 0) {
            play(me);
        } else if (buys.get() > 0) {
            buy(me);
        } else {
            cleanUp(me);
            endIfOver(me);
            passTurn(me);
        }
    }

    private void play(Guild me) {
        Optional<Card> action = me.ask("play").orElse("shop").maybe(me.hand.where(Card::isAction));
        if (action.isPresent()) {
            plays.add(-1);
            me.hand.move(action.get(), table);
            new Actions(this, me).perform(action.get());
        } else {
            plays.set(0);
        }
        if (plays.get() == 0) {
            money.add(me.hand.sum(Card::money));
            me.hand.move(me.hand.where(Card::isCoin), table);
        }
    }

    private void buy(Guild me) {
        int budget = money.get();
        Optional<Card> bought = me.ask("buy", budget).orElse("done").maybe(supply.where(card -> card.cost <= budget));
        if (bought.isPresent()) {
            buys.add(-1);
            money.add(-bought.get().cost);
            supply.move(bought.get(), me.discards);
        } else {
            buys.set(0);
        }
    }

    private void cleanUp(Guild me) {
        quietly(() -> {
            me.hand.moveAll(me.discards);
            table.moveAll(me.discards);
        });
        me.draw(5);
    }

    private void endIfOver(Guild me) {
        Set<Card> left = EnumSet.copyOf(supply.cards());
        if (!left.contains(CHARTER)) {
            score(me, "end.charters");
        } else if (piles.get().size() - left.size() >= 3) {
            score(me, "end.piles");
        } else if (round.get() == lastRound && next(me.seat) == Seat.FIRST) {
            score(me, "end.rounds");
        }
    }

    /** The most points win. A tie goes to whoever has had a turn fewer. */
    private void score(Guild last, String reason) {
        end(Outcome.highest(guilds.scores(Guild::points))
                .tieBreak(guilds.scores(guild -> guild.seat.index() > last.seat.index() ? 1 : 0))
                .because(Text.of(reason)));
    }

    private void passTurn(Guild me) {
        turn.set(next(me.seat));
        if (turn.get() == Seat.FIRST) {
            round.add(1);
        }
        plays.set(1);
        buys.set(1);
        money.set(0);
    }

    @Override
    protected View view(Seats viewer) {
        Text status = Text.of("turn", round.get(), lastRound, plays.get(), buys.get(), money.get());
        return Market.scene(this, viewer, status);
    }
}

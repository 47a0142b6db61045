package org.parlour.testkit.guide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;

final class Village implements State<Action> {
    record Terms(int target, int sides, int wage) {}

    private record Raided(Seat raider, Seat victim) implements Phase {
        @Override
        public String name() {
            return "defend";
        }

        @Override
        public Seats acting() {
            return Seats.of(victim);
        }

        @Override
        public Text prompt() {
            return Text.of("prompt.defend", raider, victim);
        }
    }

    private final Terms terms;
    private final int[] coins;
    private final List<Gear> deck = new ArrayList<>();
    private final List<List<Gear>> hands = new ArrayList<>();
    private Phase phase = Phase.turn(Seat.FIRST);

    Village(int players, Terms terms, Context context) {
        this.terms = terms;
        coins = new int[players];
        deck.addAll(Collections.nCopies(8, Gear.SWORD));
        deck.addAll(Collections.nCopies(6, Gear.SHIELD));
        for (Seat seat : Seats.all(players)) {
            hands.add(new ArrayList<>());
            draw(seat, context);
            draw(seat, context);
        }
    }

    private Village(Village other) {
        terms = other.terms;
        coins = other.coins.clone();
        deck.addAll(other.deck);
        other.hands.forEach(hand -> hands.add(new ArrayList<>(hand)));
        phase = other.phase;
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    public List<Action> moves(Seat seat) {
        if (phase instanceof Raided) {
            return hand(seat).contains(Gear.SHIELD) ? List.of(Action.YIELD, Action.DEFEND) : List.of(Action.YIELD);
        }
        return hand(seat).contains(Gear.SWORD) ? List.of(Action.WORK, Action.RAID) : List.of(Action.WORK);
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        boolean lacksSword = typed.equals("raid") && !hand(seat).contains(Gear.SWORD);
        return lacksSword ? Optional.of(Text.of("refusal.sword")) : Optional.empty();
    }

    @Override
    public void play(Seat seat, Action action, Context context) {
        if (phase instanceof Raided raid) {
            if (action == Action.DEFEND) {
                spend(seat, Gear.SHIELD, context);
            } else {
                earn(raid.raider(), context.roll(terms.sides()), context);
            }
            endTurn(raid.raider());
        } else if (action == Action.RAID) {
            spend(seat, Gear.SWORD, context);
            phase = new Raided(seat, seat.next(coins.length));
        } else {
            earn(seat, terms.wage(), context);
            endTurn(seat);
        }
    }

    private void endTurn(Seat seat) {
        boolean won = coins[seat.index()] >= terms.target();
        phase = won ? Phase.over(Outcome.highest(coins)) : Phase.turn(seat.next(coins.length));
    }

    private void earn(Seat seat, int amount, Context context) {
        coins[seat.index()] += amount;
        context.tell("earns", seat, amount);
    }

    private void spend(Seat seat, Gear gear, Context context) {
        hand(seat).remove(gear);
        deck.add(gear);
        context.tell("plays", seat, gear.label());
        draw(seat, context);
    }

    private void draw(Seat seat, Context context) {
        Gear gear = context.draw(deck, Gear::name);
        hand(seat).add(gear);
        context.tell(Seats.of(seat), Text.of("draws", seat, gear.label()), Text.of("draws.hidden", seat));
    }

    @Override
    public Village copy() {
        return new Village(this);
    }

    @Override
    public Village resample(Seat seat, Dice dice) {
        Village sample = copy();
        Seats others = Seats.all(coins.length).without(seat);
        others.forEach(other -> sample.deck.addAll(hand(other)));
        others.forEach(other -> sample.hand(other).replaceAll(gear -> dice.draw(sample.deck, Gear::name)));
        return sample;
    }

    @Override
    public RaidView view(Seats viewer) {
        List<RaidView.Villager> villagers = new ArrayList<>();
        for (Seat seat : Seats.all(coins.length)) {
            List<Gear> shown = viewer.contains(seat) ? List.copyOf(hand(seat)) : List.of();
            villagers.add(
                    new RaidView.Villager(seat, coins[seat.index()], hand(seat).size(), shown));
        }
        List<Gear> own = viewer.size() == 1 ? List.copyOf(hand(viewer.first())) : List.of();
        return new RaidView(List.copyOf(villagers), own, phase instanceof Raided);
    }

    private List<Gear> hand(Seat seat) {
        return hands.get(seat.index());
    }
}

package org.parlour.examples.skerries;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Context;
import org.parlour.api.Deck;
import org.parlour.api.Dice;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.examples.skerries.Action.Discard;
import org.parlour.examples.skerries.Action.Harvest;
import org.parlour.examples.skerries.Action.Lay;
import org.parlour.examples.skerries.Action.Offer;
import org.parlour.examples.skerries.Action.Use;
import org.parlour.examples.skerries.Action.Word;

/** A match. In a turn you draw two cards, harvest, act as often as you can pay for, and perhaps discard. */
final class Voyage implements State<Action> {
    private static final List<Good> ROUTE_COST = List.of(Good.TIMBER, Good.WOOL);
    private static final int MOST_IN_HAND = 4;
    private static final int KEPT_IN_HAND = 3;
    private static final int MOST_TRADED = 4;

    /** The town trades one of anything for so many goods. */
    private static final int TOWN_RATE = 3;

    private record Asking(String name, Seats acting, Text prompt) implements Phase {}

    private final Table table;
    private Phase phase = Phase.turn(Seat.FIRST);
    private int turns;
    private int freeRoutes;
    private boolean played;
    private @Nullable Offer offer;

    Voyage(Table table, Context context) {
        this.table = table;
        beginTurn(context);
    }

    private Voyage(Voyage original, Deck<Deed> chest) {
        table = new Table(original.table, chest);
        phase = original.phase;
        turns = original.turns;
        freeRoutes = original.freeRoutes;
        played = original.played;
        offer = original.offer;
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    public List<Action> moves(Seat seat) {
        return switch (phase.name()) {
            case "harvest" ->
                Good.ALL.stream()
                        .<Action>map(good -> new Harvest(good, 1 + table.sea.touched(seat, good)))
                        .toList();
            case "answer" ->
                table.of(seat).canPay(Objects.requireNonNull(offer).wanted())
                        ? List.of(Word.DECLINE, Word.ACCEPT)
                        : List.of(Word.DECLINE);
            case "discard" -> List.of(discarding(seat).first().orElseThrow());
            default -> actions(seat);
        };
    }

    private List<Action> actions(Seat seat) {
        Skipper skipper = table.of(seat);
        Set<Action> actions = new LinkedHashSet<>(List.of(Word.DONE));
        if (freeRoutes > 0 || skipper.canPay(ROUTE_COST)) {
            table.sea.openTo(seat).forEach(edge -> actions.add(new Lay(edge)));
        }
        table.market.stream()
                .filter(card -> skipper.canPay(card.cost()))
                .forEach(card -> actions.add(new Use("buy", card)));
        table.chest.hand(seat).stream()
                .filter(card -> !played && !card.effect().lasts())
                .forEach(card -> actions.add(new Use("play", card)));
        return List.copyOf(actions);
    }

    /** To end a turn with something left to do is seldom wise, and a search learns more if nobody does. */
    @Override
    public List<Action> sensibleMoves(Seat seat) {
        List<Action> moves = moves(seat);
        return moves.get(0) == Word.DONE && moves.size() > 1 ? moves.subList(1, moves.size()) : moves;
    }

    @Override
    public List<Compound<Action>> compounds(Seat seat) {
        if (phase.name().equals("discard")) {
            return List.of(discarding(seat));
        }
        return phase.name().equals("act")
                        && offer == null
                        && !table.of(seat).goods.isEmpty()
                ? List.of(trading(seat))
                : List.of();
    }

    private Compound<Action> discarding(Seat seat) {
        List<Deed> hand = table.chest.hand(seat);
        int excess = hand.size() - KEPT_IN_HAND;
        return Compound.of(
                Text.of("move.discard"),
                List.of(new Group<>("discard", Text.of("pick.discard"), hand, excess, excess)),
                picks -> Optional.of(new Discard(picks.groups().get(0), picks.text())));
    }

    private Compound<Action> trading(Seat seat) {
        List<Good> any = Good.ALL.stream()
                .flatMap(good -> Collections.nCopies(MOST_TRADED, good).stream())
                .toList();
        Group<Good> given = new Group<>("offer", Text.of("pick.given"), table.of(seat).goods, 1, 2 * TOWN_RATE);
        Group<Good> wanted = new Group<>("for", Text.of("pick.wanted"), any, 1, MOST_TRADED);
        return Compound.of(Text.of("move.offer"), List.of(given, wanted), picks -> {
            Offer made = new Offer(picks.groups().get(0), picks.groups().get(1), picks.text());
            return Collections.disjoint(made.given(), made.wanted()) ? Optional.of(made) : Optional.empty();
        });
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        boolean bothSides = Good.ALL.stream()
                .anyMatch(good -> typed.matches("offer .*" + good.text() + ".* for .*" + good.text() + ".*"));
        return bothSides ? Optional.of(Text.of("refusal.same")) : Optional.empty();
    }

    @Override
    public void play(Seat seat, Action action, Context context) {
        if (action instanceof Harvest harvest) {
            table.of(seat).gain(harvest.count(), harvest.good());
            context.tell("log.takes", seat, harvest.count(), harvest.good().label());
            ask("act");
        } else if (action instanceof Lay lay) {
            lay(seat, lay.edge(), context);
        } else if (action instanceof Use use) {
            use(seat, use.card(), context);
        } else if (action instanceof Offer made) {
            offer = made;
            Text terms = Text.of("log.offers", seat, Good.counted(made.given()), Good.counted(made.wanted()));
            context.tell(terms);
            phase = new Asking("answer", table.seats().without(seat), terms);
        } else if (action instanceof Discard discard) {
            discard.cards().forEach(card -> table.chest.discard(table.chest.take(seat, card)));
            context.tell(
                    "log.discards",
                    seat,
                    discard.cards().stream().map(Deed::label).toList());
            endTurn(context);
        } else if (action != Word.DONE) {
            answer(seat, action == Word.ACCEPT, Objects.requireNonNull(offer), context);
        } else if (table.chest.hand(seat).size() > MOST_IN_HAND) {
            ask("discard");
        } else {
            endTurn(context);
        }
    }

    private void lay(Seat seat, Hex.Edge edge, Context context) {
        table.of(seat).pay(freeRoutes > 0 ? List.of() : ROUTE_COST);
        freeRoutes = Math.max(0, freeRoutes - 1);
        table.sea.lay(seat, edge);
        context.tell("log.lays", seat, edge);
        for (Hex shore : List.of(edge.one(), edge.other())) {
            table.sea.discover(shore, context).ifPresent(isle -> {
                table.of(seat).gain(1, isle.good());
                context.tell(
                        "log.discovers", seat, shore, isle.worth(), isle.good().label());
            });
        }
    }

    private void use(Seat seat, Deed card, Context context) {
        boolean bought = !card.cost().isEmpty();
        context.tell(bought ? "log.buys" : "log.plays", seat, card.label(), card.rule());
        if (bought) {
            table.of(seat).pay(card.cost());
            table.market.remove(card);
            table.fillMarket(context);
        } else {
            table.chest.discard(table.chest.take(seat, card));
            played = true;
        }
        switch (card.effect()) {
            case GAIN -> table.of(seat).gain(card.amount(), card.good());
            case ROUTES -> freeRoutes += card.amount();
            case DRAW -> draw(seat, card.amount(), context);
            case YIELD, POINTS, CHARTER -> table.of(seat).holdings.add(card);
        }
    }

    /** The first to accept makes the trade. If nobody does, the town will, at its own rate. */
    private void answer(Seat seat, boolean accepts, Offer open, Context context) {
        context.tell(accepts ? "log.accepts" : "log.declines", seat);
        Seats undecided = phase.acting().without(seat);
        if (!accepts && !undecided.isEmpty()) {
            phase = new Asking("answer", undecided, phase.prompt());
            return;
        }
        if (accepts) {
            table.of(seat).pay(open.wanted());
            table.of(seat).gain(open.given());
        }
        if (accepts || open.given().size() >= TOWN_RATE * open.wanted().size()) {
            table.of(onTurn()).pay(open.given());
            table.of(onTurn()).gain(open.wanted());
            context.tell(accepts ? "log.trades" : "log.town", onTurn());
        }
        ask("act");
    }

    private void endTurn(Context context) {
        if (++turns < table.rounds * table.seats().size()) {
            beginTurn(context);
            return;
        }
        for (Seat seat : table.seats()) {
            context.tell(
                    "log.count",
                    seat,
                    table.sea.worthKeptBy(seat),
                    table.worth(seat, table.of(seat).holdings),
                    table.worth(seat, table.chest.hand(seat)));
        }
        phase = Phase.over(table.outcome().because(Text.of("end", table.rounds)));
    }

    private void beginTurn(Context context) {
        Skipper skipper = table.of(onTurn());
        skipper.holdings.stream()
                .filter(card -> card.effect() == Deed.Effect.YIELD)
                .forEach(card -> skipper.gain(card.amount(), card.good()));
        draw(onTurn(), 2, context);
        freeRoutes = 0;
        played = false;
        offer = null;
        ask("harvest");
    }

    private void draw(Seat seat, int count, Context context) {
        List<Text> drawn =
                table.chest.deal(seat, count, context).stream().map(Deed::label).toList();
        context.tell(
                Seats.of(seat), Text.of("log.draws", seat, drawn), Text.of("log.draws-hidden", seat, drawn.size()));
    }

    private void ask(String question) {
        phase = new Asking(question, Seats.of(onTurn()), Text.of("ask." + question, onTurn()));
    }

    private Seat onTurn() {
        return Seat.of(turns % table.seats().size());
    }

    @Override
    public State<Action> copy() {
        return new Voyage(this, table.chest.copy());
    }

    @Override
    public State<Action> resample(Seat seat, Dice dice) {
        return new Voyage(this, table.chest.resample(seat, dice));
    }

    @Override
    public View view(Seats viewer) {
        List<Action> moves = phase.name().equals("act") && viewer.contains(onTurn()) ? moves(onTurn()) : List.of();
        List<Compound<Action>> compounds = viewer.equals(Seats.of(onTurn())) ? compounds(onTurn()) : List.of();
        List<? extends Move> items = compounds.isEmpty()
                ? List.of()
                : compounds.get(0).groups().get(0).items();
        boolean answers = phase.name().equals("answer") && phase.acting().overlaps(viewer);
        List<Good> wanted = answers ? Objects.requireNonNull(offer).wanted() : List.of();
        return new Chart(table, phase.isOver() ? table.seats() : viewer, moves, items)
                .draw(Math.min(table.rounds, 1 + turns / table.seats().size()), freeRoutes, wanted);
    }
}

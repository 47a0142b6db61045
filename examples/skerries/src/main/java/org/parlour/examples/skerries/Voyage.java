package org.parlour.examples.skerries;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.script.Choice;
import org.parlour.api.script.Face;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** The rules. In a turn you draw two cards, harvest, act as often as you can pay for, and perhaps discard. */
final class Voyage extends Script {
    private static final List<Good> ROUTE_COST = List.of(Good.TIMBER, Good.WOOL);
    private static final int MARKET = 3;
    private static final int MOST_IN_HAND = 4;
    private static final int KEPT_IN_HAND = 3;
    private static final int MOST_TRADED = 4;
    private static final List<Good> ANY_GOODS = Good.ALL.stream()
            .flatMap(good -> Collections.nCopies(MOST_TRADED, good).stream())
            .toList();

    /** The town trades one of anything for so many goods. */
    private static final int TOWN_RATE = 3;

    private record Harvest(String text, Good good, int count) implements Face {
        @Override
        public Text label() {
            return Text.of("counted", count, good.label());
        }
    }

    record Offer(List<Good> given, List<Good> wanted, String text) implements Move {}

    private enum Answer {
        DECLINE,
        ACCEPT
    }

    final Value<Sea> sea = value(Sea.UNKNOWN);
    final Zone<Deed> stock = bag("stock");
    final Zone<Deed> market = row("market");
    private final Zone<Deed> sold = discards("sold");
    private final Zone<Deed> discards = discards("discards");
    private final Zone<Deed> chest = pile("chest", discards);
    final PerSeat<Skipper> skippers = perSeat(seat -> new Skipper(this));
    final Value<Integer> turns = value(0);

    // What has happened in this turn.
    private final Value<Boolean> harvested = value(false);
    private final Value<Boolean> played = value(false);
    final Value<Integer> freeRoutes = value(0);
    final Value<Optional<Offer>> offer = value(Optional.empty());

    final int rounds;
    private final int headStart;
    private final List<Deed> cards;

    Voyage(Setup setup, List<Deed> cards) {
        super(setup);
        this.rounds = setup.get(Skerries.ROUNDS);
        this.headStart = setup.get(Skerries.HEAD_START);
        this.cards = cards;
    }

    @Override
    protected void setUp() {
        Sea.IN_SIGHT.forEach(this::discover);
        stock.add(cards.stream().filter(card -> !card.cost().isEmpty()).toList());
        chest.add(cards.stream().filter(card -> card.cost().isEmpty()).toList());
        quietly(() -> stock.deal(MARKET, market));
        seats().forEach(seat -> skippers.of(seat).gain(headStart * seat.index(), Good.FISH));
    }

    /** A step is one action and not a whole turn, since finding the open routes again after each answer would be slow. */
    @Override
    protected void step() {
        Seat me = Seat.of(turns.get() % seats().size());
        quietly(harvested.get() ? () -> act(me) : () -> beginTurn(me));
    }

    private void beginTurn(Seat me) {
        Skipper mine = skippers.of(me);
        mine.holdings
                .where(card -> card.effect() == Deed.Effect.YIELD)
                .forEach(card -> mine.gain(card.amount(), card.good()));
        draw(me, 2);
        freeRoutes.set(0);
        played.set(false);
        offer.set(Optional.empty());
        Harvest harvest = ask(me, "harvest")
                .as("take")
                .one(Good.ALL.stream()
                        .map(good ->
                                new Harvest(good.text(), good, 1 + sea.get().touched(me, good)))
                        .toList());
        mine.gain(harvest.count(), harvest.good());
        tell("log.takes", me, harvest.count(), harvest.good());
        harvested.set(true);
    }

    private void act(Seat me) {
        Skipper mine = skippers.of(me);
        boolean mayLay = freeRoutes.get() > 0 || mine.canPay(ROUTE_COST);
        var question = ask(me, "act")
                .option("done", () -> endTurn(me))
                .option("route", mayLay ? sea.get().openTo(me) : List.of(), edge -> lay(me, edge))
                .option("buy", market.where(card -> mine.canPay(card.cost())), card -> buy(me, card))
                .option(
                        "play",
                        mine.hand.where(card -> !played.get() && !card.effect().lasts()),
                        card -> play(me, card));
        if (mayOffer(me)) {
            question.option(trading(mine), made -> trade(me, made));
        }
        question.choose();
    }

    private void lay(Seat me, Hex.Edge edge) {
        skippers.of(me).pay(freeRoutes.get() > 0 ? List.of() : ROUTE_COST);
        freeRoutes.set(Math.max(0, freeRoutes.get() - 1));
        sea.set(sea.get().with(edge, me));
        tell("log.lays", me, edge);
        for (Hex shore : List.of(edge.one(), edge.other())) {
            if (sea.get().isInFog(shore)) {
                Sea.Isle isle = discover(shore);
                skippers.of(me).gain(1, isle.good());
                tell("log.discovers", me, shore, isle.worth(), isle.good());
            }
        }
    }

    private Sea.Isle discover(Hex hex) {
        Sea.Isle isle = pick(sea.get().undiscovered(), Sea.Isle::name);
        sea.set(sea.get().with(hex, isle));
        return isle;
    }

    private void buy(Seat me, Deed card) {
        tell("log.buys", me, card, card.rule());
        skippers.of(me).pay(card.cost());
        market.move(card, card.effect().lasts() ? skippers.of(me).holdings : sold);
        stock.deal(1, market);
        resolve(me, card);
    }

    private void play(Seat me, Deed card) {
        tell("log.plays", me, card, card.rule());
        skippers.of(me).hand.move(card, discards);
        played.set(true);
        resolve(me, card);
    }

    private void resolve(Seat me, Deed card) {
        switch (card.effect()) {
            case GAIN -> skippers.of(me).gain(card.amount(), card.good());
            case ROUTES -> freeRoutes.set(freeRoutes.get() + card.amount());
            case DRAW -> draw(me, card.amount());
            case YIELD, POINTS, CHARTER -> {}
        }
    }

    private void draw(Seat me, int count) {
        List<Deed> drawn = chest.deal(count, skippers.of(me).hand);
        if (heard()) {
            List<Text> names = drawn.stream().map(Deed::label).toList();
            tell(Seats.of(me), Text.of("log.draws", me, names), Text.of("log.draws-hidden", me, names.size()));
        }
    }

    boolean mayOffer(Seat seat) {
        return offer.get().isEmpty() && !skippers.of(seat).goods().isEmpty();
    }

    private static Compound<Offer> trading(Skipper mine) {
        Group<Good> given = new Group<>("offer", Text.of("pick.given"), mine.goods(), 1, 2 * TOWN_RATE);
        Group<Good> wanted = new Group<>("for", Text.of("pick.wanted"), ANY_GOODS, 1, MOST_TRADED);
        return Compound.of(Text.of("move.offer"), List.of(given, wanted), picks -> {
            Offer made = new Offer(picks.items(given), picks.items(wanted), picks.text());
            return Collections.disjoint(made.given(), made.wanted()) ? Optional.of(made) : Optional.empty();
        });
    }

    /** The first to accept makes the trade. If nobody does, the town will, at its own rate. */
    private void trade(Seat me, Offer made) {
        offer.set(Optional.of(made));
        Text terms = Text.of("log.offers", me, Good.counted(made.given()), Good.counted(made.wanted()));
        tell(terms);
        for (Seats undecided = seats().without(me); !undecided.isEmpty(); ) {
            var reply = ask(undecided, "answer")
                    .as("")
                    .prompt(terms)
                    .first(seat -> skippers.of(seat).canPay(made.wanted())
                            ? List.of(Answer.DECLINE, Answer.ACCEPT)
                            : List.of(Answer.DECLINE));
            if (reply.answer() == Answer.ACCEPT) {
                tell("log.accepts", reply.seat());
                skippers.of(reply.seat()).trade(made.wanted(), made.given());
                skippers.of(me).trade(made.given(), made.wanted());
                tell("log.trades", me);
                return;
            }
            tell("log.declines", reply.seat());
            undecided = undecided.without(reply.seat());
        }
        if (made.given().size() >= TOWN_RATE * made.wanted().size()) {
            skippers.of(me).trade(made.given(), made.wanted());
            tell("log.town", me);
        }
    }

    private void endTurn(Seat me) {
        Zone<Deed> hand = skippers.of(me).hand;
        if (hand.size() > MOST_IN_HAND) {
            int excess = hand.size() - KEPT_IN_HAND;
            List<Deed> discarded = ask(me, "discard").some(hand, excess, excess);
            hand.move(discarded, discards);
            tell("log.discards", me, discarded);
        }
        harvested.set(false);
        turns.set(turns.get() + 1);
        if (turns.get() == rounds * seats().size()) {
            count();
        }
    }

    private void count() {
        for (Seat seat : seats()) {
            Skipper skipper = skippers.of(seat);
            skipper.hand.reveal();
            tell("log.count", seat, sea.get().worthKeptBy(seat), worth(seat, skipper.holdings), inHand(seat));
        }
        end(Outcome.highest(each(seat -> openScore(seat) + inHand(seat)))
                .tieBreak(each(seat -> Collections.frequency(sea.get().routes().values(), seat)))
                .tieBreak(skippers.scores(skipper -> skipper.goods().size()))
                .because(Text.of("end", rounds)));
    }

    /** The score that everyone can see. */
    int openScore(Seat seat) {
        return sea.get().worthKeptBy(seat) + worth(seat, skippers.of(seat).holdings);
    }

    int inHand(Seat seat) {
        return worth(seat, skippers.of(seat).hand);
    }

    private int worth(Seat seat, Zone<Deed> zone) {
        return zone.sum(card -> switch (card.effect()) {
            case POINTS -> card.amount();
            case CHARTER -> card.amount() * sea.get().touched(seat, card.good());
            default -> 0;
        });
    }

    private int[] each(ToIntFunction<Seat> number) {
        return seats().toList().stream().mapToInt(number).toArray();
    }

    /** To end a turn with something left to do is seldom wise, and a search learns more if nobody does. */
    @Override
    protected List<? extends Move> sensibleMoves(Seat seat) {
        List<Choice> moves = choices(Seats.of(seat));
        return moves.size() > 1 && moves.get(0).verb().equals("done") ? moves.subList(1, moves.size()) : moves;
    }

    @Override
    protected Optional<Text> refusal(Seat seat, String typed) {
        boolean bothSides = Good.ALL.stream()
                .anyMatch(good -> typed.matches("offer .*" + good.text() + ".* for .*" + good.text() + ".*"));
        return bothSides ? Optional.of(Text.of("refusal.same")) : super.refusal(seat, typed);
    }

    @Override
    protected View view(Seats viewer) {
        return new Chart(this, phase().isOver() ? seats() : viewer).draw();
    }
}

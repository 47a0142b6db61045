package lanterns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Deck;
import org.parlour.api.Dice;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;

/** The state of a match. */
final class Night implements State<Move>, Evaluable {
    private static final int TURNS = 24;
    private static final int PRICE = 2;

    private final String town;
    private final int players;
    private final Deck<Oil> store;
    private final Seat[] keepers;
    private int turn;

    Night(String town, int players, Context context) {
        this(town, players, Deck.of(cards(), Oil::text), new Seat[Lane.ALL.size()], 0);
        for (Seat seat : Seats.all(players)) {
            store.deal(seat, PRICE, context);
            context.tag(seat, "shift", seat == Seat.FIRST ? "early" : "late");
        }
    }

    private Night(String town, int players, Deck<Oil> store, Seat[] keepers, int turn) {
        this.town = town;
        this.players = players;
        this.store = store;
        this.keepers = keepers;
        this.turn = turn;
    }

    @Override
    public Phase phase() {
        if (turn < TURNS && !dark().isEmpty()) {
            return Phase.turn(Seat.of(turn % players));
        }
        List<Seat> seats = Seats.all(players).toList();
        return Phase.over(Outcome.highest(seats.stream().mapToInt(this::lit).toArray())
                .tieBreak(seats.stream()
                        .mapToInt(seat -> store.hand(seat).size())
                        .toArray())
                .because(Text.of("dawn", Text.plain(town))));
    }

    @Override
    public List<Move> moves(Seat seat) {
        List<Move> moves = new ArrayList<>(List.of(Errand.FETCH, Errand.SLEEP));
        compounds(seat).forEach(compound -> compound.first().ifPresent(moves::add));
        return moves;
    }

    @Override
    public List<Compound<Move>> compounds(Seat seat) {
        List<Move> hand = List.copyOf(store.hand(seat));
        if (hand.stream().distinct().count() == hand.size()) {
            return List.of();
        }
        List<Compound.Group<Move>> groups = List.of(
                new Compound.Group<>("light", Text.of("pick.lane"), List.copyOf(dark()), 1, 1),
                new Compound.Group<>("with", Text.of("pick.oil"), hand, PRICE, PRICE));
        return List.of(Compound.of(Text.of("light"), groups, Night::light));
    }

    @Override
    public List<String> spellings(Seat seat, Move move) {
        return move.equals(Errand.FETCH) ? List.of("F") : List.of();
    }

    @Override
    public void play(Seat seat, Move move, Context context) {
        if (move instanceof Light light) {
            light.oil().forEach(oil -> store.discard(store.take(seat, oil)));
            keepers[light.lane().number() - 1] = seat;
            context.count(seat, "lanes lit", 1);
            context.tell("lights", seat, light.lane().number());
        } else if (move.equals(Errand.FETCH)) {
            List<Oil> fetched = store.deal(seat, 1, context);
            context.tell(Seats.of(seat), Text.of("fetches", seat, fetched), Text.of("fetches.hidden", seat));
        }
        turn++;
    }

    @Override
    public double evaluate(Seat seat) {
        int lead = lit(seat) - lit(seat.next(players));
        return 0.5 + 0.5 * lead / keepers.length;
    }

    @Override
    public Night copy() {
        return new Night(town, players, store.copy(), keepers.clone(), turn);
    }

    @Override
    public Night resample(Seat seat, Dice dice) {
        return new Night(town, players, store.resample(seat, dice), keepers.clone(), turn);
    }

    @Override
    public View view(Seats viewer) {
        Seat acting = Seat.of(turn % players);
        List<NightView.Keeper> shown = Seats.all(players).toList().stream()
                .map(seat -> new NightView.Keeper(
                        seat,
                        Lane.ALL.stream()
                                .filter(lane -> keepers[lane.number() - 1] == seat)
                                .toList(),
                        store.hand(seat).size(),
                        viewer.contains(seat) ? store.hand(seat) : List.of()))
                .toList();
        boolean picking = !phase().isOver()
                && viewer.equals(Seats.of(acting))
                && !compounds(acting).isEmpty();
        return new NightView(town, shown, store.pileSize(), picking);
    }

    private static Optional<Move> light(Compound.Picks<Move> picks) {
        List<Oil> oil = picks.groups().get(1).stream().map(Oil.class::cast).toList();
        Lane lane = (Lane) picks.groups().get(0).get(0);
        return oil.get(0) == oil.get(1) ? Optional.of(new Light(lane, oil, picks.text())) : Optional.empty();
    }

    private static List<Oil> cards() {
        return Stream.of(Oil.values())
                .flatMap(oil -> Collections.nCopies(TURNS, oil).stream())
                .toList();
    }

    private List<Lane> dark() {
        return Lane.ALL.stream()
                .filter(lane -> keepers[lane.number() - 1] == null)
                .toList();
    }

    private int lit(Seat seat) {
        return Collections.frequency(Arrays.asList(keepers), seat);
    }
}

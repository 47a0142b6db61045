package lanterns;

import java.util.ArrayList;
import java.util.Arrays;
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

/** Each seat holds two lanterns. The one that it has chosen is kept first. */
final class Walk implements State<Light> {
    private record Choosing(Seats acting) implements Phase {
        @Override
        public String name() {
            return "choose";
        }

        @Override
        public Text prompt() {
            return Text.of("choose", acting);
        }
    }

    private final int length;
    private final int brightest;
    private final boolean windy;
    private final int[] places;
    private final int[][] hands;
    private Seats waiting;
    private List<Integer> gust = List.of();

    Walk(int players, int length, int brightest, boolean windy, Context context) {
        this.length = length;
        this.brightest = brightest;
        this.windy = windy;
        places = new int[players];
        hands = new int[players][2];
        waiting = Seats.all(players);
        for (Seat seat : waiting) {
            draw(seat, 0, context);
            draw(seat, 1, context);
        }
    }

    private Walk(Walk other) {
        length = other.length;
        brightest = other.brightest;
        windy = other.windy;
        places = other.places.clone();
        hands = Arrays.stream(other.hands).map(int[]::clone).toArray(int[][]::new);
        waiting = other.waiting;
        gust = other.gust;
    }

    @Override
    public Phase phase() {
        boolean home = Arrays.stream(places).anyMatch(place -> place == length);
        return home ? Phase.over(Outcome.highest(places)) : new Choosing(waiting);
    }

    @Override
    public List<Light> moves(Seat seat) {
        return Arrays.stream(hands[seat.index()])
                .distinct()
                .sorted()
                .mapToObj(Light::new)
                .toList();
    }

    @Override
    public List<Light> sensibleMoves(Seat seat) {
        return List.of(timeoutMove(seat));
    }

    @Override
    public Light timeoutMove(Seat seat) {
        return moves(seat).get(moves(seat).size() - 1);
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        return typed.startsWith("light ") ? Optional.of(Text.of("unheld", seat)) : Optional.empty();
    }

    @Override
    public void play(Seat seat, Light light, Context context) {
        int[] hand = hands[seat.index()];
        hand[1] += hand[0] - light.shine();
        hand[0] = light.shine();
        waiting = waiting.without(seat);
        context.tell("chosen", seat);
        if (waiting.isEmpty()) {
            gust = windy ? List.of(context.roll(2)) : List.of();
            waiting = Seats.all(places.length);
            waiting.forEach(walker -> walk(walker, context));
        }
    }

    private void walk(Seat seat, Context context) {
        int steps = hands[seat.index()][0] + (windy ? gust.get(0) : 0);
        places[seat.index()] = Math.min(length, places[seat.index()] + steps);
        if (context.heard()) {
            context.tell(Text.of("walks", seat, steps).then(Text.of("stands", places[seat.index()])));
        }
        draw(seat, 0, context);
    }

    private void draw(Seat seat, int slot, Context context) {
        hands[seat.index()][slot] = context.roll(brightest);
        context.tell(Seats.of(seat), Text.of("draws", seat, hands[seat.index()][slot]), Text.NONE);
    }

    @Override
    public Walk copy() {
        return new Walk(this);
    }

    @Override
    public Walk resample(Seat seat, Dice dice) {
        Walk sample = copy();
        for (Seat other : Seats.all(places.length).without(seat)) {
            Arrays.setAll(sample.hands[other.index()], slot -> dice.roll(brightest));
        }
        return sample;
    }

    @Override
    public WalkView view(Seats viewer) {
        List<WalkView.Walker> walkers = new ArrayList<>();
        for (Seat seat : Seats.all(places.length)) {
            List<Light> hand = viewer.contains(seat) ? moves(seat) : List.of();
            walkers.add(new WalkView.Walker(seat, places[seat.index()], hand));
        }
        return new WalkView(length, List.copyOf(walkers), gust);
    }
}

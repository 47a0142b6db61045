package org.parlour.engine.training;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.model.Fit;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Model;
import org.parlour.engine.model.ModelFile;
import org.parlour.engine.model.Trained;

/** Small games that can be learnt in a moment, and a way to learn them that depends on no clock. */
public final class Lessons {
    enum Good {
        FIGS,
        SALT,
        SILK,
        WOOL
    }

    private Lessons() {}

    /** A model's file, from so many decisions of self-play on one thread. */
    public static byte[] learn(Game game, int decisions, Guidance guidance) {
        Arena arena = new Arena(game, OptionalInt.empty(), Map.of(), 1, () -> false);
        SelfPlay selfPlay =
                new SelfPlay(arena, new Trained(Model.blank(game.info().id()), game.info(), new Vocabulary()), 1);
        selfPlay.play(Duration.ofHours(1), decisions, 1, () -> true);
        return ModelFile.write(selfPlay.snapshot().withUse(0, guidance).forRules(Fit.fingerprint(game)));
    }

    public static Game game(Info info, Function<Setup, Script> rules) {
        return new ScriptedGame(info, rules) {};
    }

    /** Each turn the goods get new prices, and a player sells one. Only a bot that reads the prices can do well. */
    static Game market(int dearest) {
        return game(Info.of("market", 2, 3), setup -> new Market(setup, dearest));
    }

    static class Market extends Script {
        final Value<Map<Good, Integer>> prices = value(Map.of());
        final PerSeat<Counter> purses = perSeat(seat -> counter("purse", 0));
        final Counter turns = counter("turns", 0);
        private final int dearest;

        Market(Setup setup, int dearest) {
            super(setup);
            this.dearest = dearest;
        }

        @Override
        protected void step() {
            Seat me = Seat.of(turns.get() % seats().size());
            Map<Good, Integer> today = new EnumMap<>(Good.class);
            Stream.of(Good.values()).forEach(good -> today.put(good, roll(dearest)));
            prices.set(today);
            purses.of(me).add(today.get(ask(me, "sell").one(List.of(Good.values()))));
            if (turns.add(1) == 2 * seats().size()) {
                end(Outcome.highest(purses.scores(Counter::get)));
            }
        }

        @Override
        protected View view(Seats viewer) {
            return new Prices(prices.get());
        }
    }

    record Prices(Map<Good, Integer> today) implements View {}

    /** The same market as a state written by hand, which a model can know only by its view. */
    static final class Stall implements Game {
        private record Sale(Good good) implements Move {
            @Override
            public String text() {
                return "sell " + good.name().toLowerCase(Locale.ROOT);
            }
        }

        @Override
        public Info info() {
            return Info.of("stall", 1, 1);
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            Map<Good, Integer> today = new EnumMap<>(Good.class);
            Stream.of(Good.values()).forEach(good -> today.put(good, context.roll(6)));
            return new Selling(today, 0);
        }

        private static final class Selling implements State<Sale> {
            private final Map<Good, Integer> today;
            private int earned;

            Selling(Map<Good, Integer> today, int earned) {
                this.today = today;
                this.earned = earned;
            }

            @Override
            public Phase phase() {
                return earned == 0 ? Phase.turn(Seat.FIRST) : Phase.over(Outcome.points(earned));
            }

            @Override
            public List<Sale> moves(Seat seat) {
                return Stream.of(Good.values()).map(Sale::new).toList();
            }

            @Override
            public void play(Seat seat, Sale sale, Context context) {
                earned = today.get(sale.good());
            }

            @Override
            public State<Sale> copy() {
                return new Selling(today, earned);
            }

            @Override
            public View view(Seats viewer) {
                return new Prices(today);
            }
        }
    }

    public enum Role {
        BAKER,
        SMITH
    }

    /** The second seat earns much by working at its secret trade. Then the first earns a little by naming that trade. */
    public static final class Trades extends Script {
        public final PerSeat<Zone<Role>> trades = perSeat(seat -> hand("trade"));
        private final PerSeat<Counter> purses = perSeat(seat -> counter("purse", 0));
        private final Value<Role> work = value(Role.BAKER);
        private final Value<Boolean> worked = value(false);

        public Trades(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            trades.of(Seat.of(1)).roll(List.of(Role.values()));
        }

        @Override
        protected void step() {
            Zone<Role> trade = trades.of(Seat.of(1));
            if (!worked.get()) {
                work.set(ask(Seat.of(1), "work").one(List.of(Role.values())));
                worked.set(true);
                return;
            }
            Role named = ask(Seat.FIRST, "name").one(List.of(Role.values()));
            purses.of(Seat.FIRST).add(named == trade.top() ? 1 : 0);
            purses.of(Seat.of(1)).add(work.get() == trade.top() ? 10 : -10);
            end(Outcome.highest(purses.scores(Counter::get)));
        }
    }
}

package org.parlour.benchmarks;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.thinking.Effort;
import org.parlour.engine.thinking.SearchPlayer;
import org.parlour.engine.training.Training;
import org.parlour.games.cards.CardsView;
import org.parlour.games.cards.Role;

/** Prints what the bots gain from their models. */
final class Learning {
    /** With the number of games for {@code normal}, which are slow in Skerries. */
    static final List<Map.Entry<String, Integer>> GAMES = List.of(
            Map.entry("acquire", 120),
            Map.entry("hamlets", 60),
            Map.entry("skerries", 6),
            Map.entry("connect-four", 400),
            Map.entry("hex", 40),
            Map.entry("chess", 40));

    private static final List<String> MONEY_BUYS = List.of("buy charter", "buy florin", "buy groat", "done");
    private static final int QUICK_GAMES = 1_000;
    private static final int ROLE_GAMES = 50;

    /** A mover that knows how long it takes for a move. */
    private record Timed(Contest.Mover mover, LongAdder nanos, LongAdder moves) implements Contest.Mover {
        Timed(Contest.Mover mover) {
            this(mover, new LongAdder(), new LongAdder());
        }

        @Override
        public String move(Match match, Dice dice) {
            long began = System.nanoTime();
            String move = mover.move(match, dice);
            nanos.add(System.nanoTime() - began);
            moves.increment();
            return move;
        }

        long meanNanos() {
            return nanos.sum() / moves.sum();
        }
    }

    private Learning() {}

    static void print(Predicate<String> wanted) {
        if (wanted.test("models:guilds")) {
            Contest guilds = Contest.of("guilds", 2);
            Strength.print("Guilds, `normal` against money", guilds.score(guilds.bot("normal"), Learning::money, 40));
            Strength.print("Guilds, `quick` against money", guilds.score(guilds.bot("quick"), Learning::money, 400));
        }
        GAMES.stream()
                .filter(game -> wanted.test("models:" + game.getKey()))
                .forEach(game -> against(game.getKey(), game.getValue()));
        if (wanted.test("quick")) {
            List.of("goose", "snakes", "blocks", "acquire", "cards").forEach(Learning::quickGames);
        }
        if (wanted.test("roles")) {
            roles();
        }
        if (wanted.test("co-op")) {
            cooperation();
        }
    }

    private static String money(Match match, Dice dice) {
        List<String> legal = match.moves(match.phase().acting().first()).stream()
                .map(Move::text)
                .toList();
        return MONEY_BUYS.stream().filter(legal::contains).findFirst().orElse(legal.get(0));
    }

    /** The search with no model is given as long for each move as {@code normal} takes, on average, with it. */
    private static void against(String id, int games) {
        Contest contest = Contest.of(id, 2);
        Timed with = new Timed(contest.bot("normal"));
        contest.score(with, contest.bot("quick"), Math.max(2, games / 32));
        Timed without = untrained(
                contest,
                () -> new Effort(
                        Duration.ofNanos(with.meanNanos()), Integer.MAX_VALUE, Long.MAX_VALUE, Effort.NORMAL.plies()));
        Score score = contest.score(with, without, games);
        Strength.print(
                String.format(
                        Locale.ROOT,
                        "%s, `normal` against itself with no model, in %.2f of its time",
                        id,
                        (double) with.meanNanos() / without.meanNanos()),
                score);
        Strength.print(
                id + ", `quick` against `random`", contest.score(contest.bot("quick"), contest.bot("random"), 200));
    }

    private static Timed untrained(Contest contest, Supplier<Effort> effort) {
        return new Timed((match, dice) -> Contest.mover(
                        new SearchPlayer(contest.game().info(), effort.get(), Optional.empty(), false))
                .move(match, dice));
    }

    private static void quickGames(String id) {
        String[] bots =
                Collections.nCopies(Games.randomBots(id).size(), "quick").toArray(String[]::new);
        long began = System.nanoTime();
        Simulation simulation = Simulation.of(Games.named(id), 1, bots);
        IntStream.range(0, QUICK_GAMES).parallel().forEach(number -> simulation.play(number, number + 1L));
        System.out.printf(
                Locale.ROOT,
                "| %s, %d `quick` | %d | %.1f s |%n",
                id,
                bots.length,
                QUICK_GAMES,
                (System.nanoTime() - began) / 1e9);
    }

    /** Who wins the card game, as the rebels and the others play better or worse. */
    private static void roles() {
        Contest cards = Contest.of("cards", 5);
        for (String pair : List.of("random random", "quick quick", "normal quick", "quick easy", "normal normal")) {
            String[] kinds = pair.split(" ", 2);
            Contest.Mover rebels = cards.bot(kinds[0]);
            Contest.Mover others = cards.bot(kinds[1]);
            int games = pair.contains("normal") ? ROLE_GAMES : QUICK_GAMES;
            List<Set<Role>> winners = IntStream.range(0, games)
                    .parallel()
                    .mapToObj(number -> {
                        Match dealt = cards.start(number);
                        Outcome outcome = cards.play(number, seat -> role(dealt, seat) == Role.REBEL ? rebels : others)
                                .phase()
                                .outcome()
                                .orElseThrow();
                        return dealt.seats().toList().stream()
                                .filter(seat -> outcome.result(seat).orElseThrow() == Outcome.Result.WIN)
                                .map(seat -> role(dealt, seat))
                                .collect(Collectors.toSet());
                    })
                    .toList();
            for (Role role : List.of(Role.KING, Role.REBEL)) {
                Strength.print(
                        "The card game, `%s` rebels among `%s`: %s wins".formatted(kinds[0], kinds[1], role),
                        Score.of(games, number -> winners.get(number).contains(role) ? 1 : 0));
            }
        }
    }

    private static Role role(Match match, Seat seat) {
        return ((CardsView) match.view(Seats.of(seat)))
                .players()
                .get(seat.index())
                .role()
                .orElseThrow();
    }

    private static void cooperation() {
        Game game = new Beacons();
        byte[] model = new Training(
                        game, Bots.builtIn(), OptionalInt.empty(), Map.of(), Duration.ofMinutes(1), 0, () -> false)
                .run(progress -> {})
                .model()
                .orElseThrow();
        Contest contest = new Contest(game, 2);
        Bots trained = Bots.builtIn().withModel(game.info().id(), "", model);
        points("`random`", contest, contest.bot("random"), 400);
        points("`normal` with no model", contest, contest.bot("normal"), 6);
        points("`quick`", contest, contest.bot(trained, "quick"), 400);
        points("`normal`", contest, contest.bot(trained, "normal"), 6);
    }

    private static void points(String bot, Contest contest, Contest.Mover mover, int games) {
        double mean = IntStream.range(0, games)
                .parallel()
                .map(number -> contest.play(number, seat -> mover)
                        .phase()
                        .outcome()
                        .orElseThrow()
                        .score(Seat.FIRST)
                        .orElseThrow())
                .average()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "| A co-operative game, two of %s | %d | %.1f of 25 |%n", bot, games, mean);
    }
}

package org.parlour.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.review.Reviewer;
import org.parlour.host.plugins.Plugins;

/** Prints how strong the bots are. Its arguments, if any, name the parts to run. */
public final class Strength {
    private static final List<String> GAMES_OF_SKILL = List.of("connect-four", "hex", "chess", "acquire", "skerries");

    private static final int POSITIONS = 300;
    private static final int REVIEWS = 40;
    private static final int FEWEST_REVIEWED_DISCS = 11;
    private static final int FEWEST_DISCS = 14;
    private static final int MOST_DISCS = 24;

    private Strength() {}

    public static void main(String[] args) {
        List<String> named = List.of(args);
        List<String> parts = parts();
        if (!parts.containsAll(named)) {
            System.err.println("The parts are: " + String.join(" ", parts));
            System.exit(2);
        }
        // "models" covers "models:hex".
        Predicate<String> wanted =
                part -> named.isEmpty() || named.contains(part) || named.contains(part.split(":", -1)[0]);
        System.out.printf("| Test | Games | Result, with its 95%% interval |%n|---|---|---|%n");
        if (wanted.test("solved")) {
            print("Connect Four, solved middle games kept by `hard:200`", solved());
        }
        if (wanted.test("review")) {
            print("Connect Four, a review's mistakes for which the solver prefers its suggestion", reviews());
        }
        if (wanted.test("levels:cards")) {
            Contest cards = Contest.of("cards", 5);
            print(
                    "The card game, `easy` less `random`, in 100 deals",
                    cards.gain(cards.bot("easy"), cards.bot("random"), 100));
            print(
                    "The card game, `normal` less `easy`, in 20 deals",
                    cards.gain(cards.bot("normal"), cards.bot("easy"), 20));
        }
        if (wanted.test("chess")) {
            Contest chess = Contest.of("chess", 2);
            Bots programs = Plugins.load(List.of(Programs.ROOT.resolve("examples/bots")))
                    .bots();
            print(
                    "Chess, `hard:100` against Stockfish",
                    chess.score(chess.bot("hard:100"), chess.bot(programs, "stockfish"), 24));
        }
        Learning.print(wanted);
        List<String> ranked = GAMES_OF_SKILL.stream()
                .filter(game -> wanted.test("levels:" + game))
                .toList();
        if (!ranked.isEmpty()) {
            levels(ranked);
        }
    }

    /** The script runs {@code kuhn}. */
    private static List<String> parts() {
        return Stream.of(
                        Stream.of(
                                "solved",
                                "review",
                                "chess",
                                "kuhn",
                                "quick",
                                "roles",
                                "co-op",
                                "models",
                                "models:guilds"),
                        Learning.GAMES.stream().map(game -> "models:" + game.getKey()),
                        Stream.of("levels", "levels:cards"),
                        GAMES_OF_SKILL.stream().map(game -> "levels:" + game))
                .flatMap(names -> names)
                .toList();
    }

    private static void levels(List<String> games) {
        System.out.printf(
                "%n| Game | Games | `easy` against `random` | `normal` against `easy` | `hard:400` against `normal` |%n|---|---|---|---|---|%n");
        for (String game : games) {
            Contest contest = Contest.of(game, Games.named(game).info().minPlayers());
            Score easy = contest.score(contest.bot("easy"), contest.bot("random"), 100);
            Score normal = contest.score(contest.bot("normal"), contest.bot("easy"), 40);
            Score hard = contest.score(contest.bot("hard:400"), contest.bot("normal"), 20);
            System.out.printf(
                    "| %s, %d players | %d, %d and %d | %s | %s | %s |%n",
                    game, contest.players(), easy.games(), normal.games(), hard.games(), easy, normal, hard);
        }
    }

    /** Each position has a win or a draw to keep, and a move that would throw it away. */
    private static Score solved() {
        Contest contest = Contest.of("connect-four", 2);
        Contest.Mover easy = contest.bot("easy");
        Contest.Mover hard = contest.bot("hard:200");
        ThreadLocal<ConnectFourSolver> solvers = ThreadLocal.withInitial(ConnectFourSolver::new);
        return Score.of(POSITIONS, number -> {
            Dice dice = Chance.seeded(number);
            while (true) {
                Match match = contest.start(number);
                int discs = FEWEST_DISCS + number % (MOST_DISCS - FEWEST_DISCS + 1);
                while (match.steps().size() < discs && !match.phase().isOver()) {
                    match.play(match.phase().acting().first(), easy.move(match, dice));
                }
                if (!match.phase().isOver()) {
                    Map<Integer, Integer> worths = solvers.get()
                            .worths(match.steps().stream()
                                    .map(step -> column(step.move()))
                                    .toList());
                    int best = Collections.max(worths.values());
                    if (best > Collections.min(worths.values())) {
                        return Objects.equals(worths.get(column(hard.move(match, dice))), best) ? 1 : 0;
                    }
                }
            }
        });
    }

    /** Matches between `easy` bots. The solver is too slow for their first discs. */
    private static Score reviews() {
        Contest contest = Contest.of("connect-four", 2);
        Contest.Mover easy = contest.bot("easy");
        ThreadLocal<ConnectFourSolver> solvers = ThreadLocal.withInitial(ConnectFourSolver::new);
        List<Boolean> agreed = IntStream.range(0, REVIEWS)
                .parallel()
                .boxed()
                .flatMap(number -> {
                    Match match = contest.play(number, seat -> easy);
                    Reviewer reviewer = new Reviewer(contest.game(), match.record(), Bots.builtIn(), 1);
                    reviewer.work();
                    List<Integer> columns = match.steps().stream()
                            .map(step -> column(step.move()))
                            .toList();
                    return reviewer.result().mistakes().stream()
                            .filter(mistake -> mistake.step() > FEWEST_REVIEWED_DISCS)
                            .map(mistake -> {
                                Map<Integer, Integer> worths =
                                        solvers.get().worths(columns.subList(0, mistake.step() - 1));
                                return worths.getOrDefault(
                                                column(mistake.better().text()), -1)
                                        > worths.getOrDefault(
                                                column(mistake.move().text()), 1);
                            });
                })
                .toList();
        return Score.of(agreed.size(), number -> agreed.get(number) ? 1 : 0);
    }

    private static int column(String move) {
        return Integer.parseInt(move) - 1;
    }

    static void print(String test, Score score) {
        System.out.printf("| %s | %d | %s |%n", test, score.games(), score);
    }
}

package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Player;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Roster;
import org.parlour.engine.RulesException;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.model.Trained;
import org.parlour.engine.thinking.Level;
import org.parlour.engine.thinking.MctsBot;
import org.parlour.engine.thinking.SearchPlayer;

/**
 * An endless series of games between bots, numbered from 0. It is immutable.
 *
 * <p>A game depends only on the seed and its number, so ranges may be played on any threads or machines and their {@link
 * Results} added up. The bots move one seat along from each game to the next, and change their order after each round. A bot that watches the clock,
 * as plain {@code mcts} does, makes games that cannot be repeated.
 */
public final class Simulation {
    private final Game game;
    private final Settings settings;
    private final List<BotSpec> botSpecs;
    private final long seed;
    private final SeatingPlan seating;
    private final Bots known;
    private final Studies studies;

    private Simulation(Game game, Settings settings, List<BotSpec> botSpecs, long seed, Bots known, Studies studies) {
        this.game = game;
        this.settings = settings;
        this.botSpecs = List.copyOf(botSpecs);
        this.seed = seed;
        this.seating = new SeatingPlan(botSpecs.size());
        this.known = known;
        this.studies = studies;
    }

    /**
     * A simulation between built-in bots, one for each seat, with the game's usual options.
     *
     * @throws org.parlour.engine.text.InputException if a bot or their number is refused
     */
    public static Simulation of(Game game, long seed, String... bots) {
        return of(game, seed, List.of(bots), Map.of(), Bots.builtIn());
    }

    /**
     * A simulation with one of the known bots in each seat.
     *
     * @throws org.parlour.engine.text.InputException if a bot, their number or an option is refused
     */
    public static Simulation of(Game game, long seed, List<String> bots, Map<String, String> options, Bots known) {
        Settings settings = Settings.of(game, bots.size(), options);
        Roster roster = new Roster();
        List<BotSpec> botSpecs = new ArrayList<>();
        for (String bot : bots) {
            Supplier<Player> players = () -> MctsBot.unwatched(known.player(game, bot));
            // Refuses a bad bot now, and not in the first game.
            Player unused = players.get();
            roster.addBot(bot);
            botSpecs.add(new BotSpec(roster.names().get(botSpecs.size()), Spelling.tidyBot(bot), players));
        }
        try {
            // Options that do not go together are refused only by starting a match.
            Match.of(game)
                    .players(roster)
                    .options(options)
                    .dice(Chance.seeded(seed))
                    .start();
        } catch (RulesException expected) {
            // The games will meet it too, and report it with a record.
        }
        return new Simulation(game, settings, botSpecs, seed, known, new Studies(true, false, false));
    }

    /** The same games with {@linkplain MatchRecord#checks no checks} in their records. Those need the log, which is slow to make. */
    public Simulation withoutChecks() {
        return with(new Studies(false, studies.worth(), studies.arc()));
    }

    /** The same games, which also measure the {@link Worth} of each kind of move. That takes several times as long. */
    public Simulation withWorth() {
        return with(new Studies(studies.checks(), true, studies.arc()));
    }

    /** Whether it is {@link #withWorth}. */
    public boolean measuresWorth() {
        return studies.worth();
    }

    /** The same games, of which the first also trace their {@link Arc}. */
    public Simulation withArc() {
        return with(new Studies(studies.checks(), studies.worth(), true));
    }

    /** The same deals, played by other bots. */
    public Simulation between(List<String> bots) {
        return of(game, seed, bots, options(), known);
    }

    /** The quickest kind of bot that plays this game well: {@code quick} if its model is good enough to lead a search, and else {@code normal}. */
    public String soundBot() {
        return model().filter(Trained::leadsSearch).isPresent() ? Level.QUICK : Bots.USUAL;
    }

    private Optional<Trained> model() {
        return ((SearchPlayer) known.standIn(game, "hard")).trained();
    }

    private Simulation with(Studies other) {
        return new Simulation(game, settings, botSpecs, seed, known, other);
    }

    /** Plays the games from {@code from} up to but not including {@code to}, on this thread. */
    public Results play(long from, long to) {
        return playRange(from, to, null);
    }

    /** As {@link #play(long, long)}, and hands over each game's record. The games are the same. */
    public Results play(long from, long to, Consumer<MatchRecord> records) {
        return playRange(from, to, played -> records.accept(played.record()));
    }

    /** Starts to play a range of games on so many new threads. */
    public Run start(long from, long to, int threads) {
        return Run.start(this, from, to, threads, null);
    }

    /** As {@link #start(long, long, int)}, and hands over the games one at a time, in their order. */
    public Run follow(long from, long to, int threads, Consumer<PlayedGame> listener) {
        return Run.start(this, from, to, threads, listener);
    }

    /** The game that is played. */
    public Game game() {
        return game;
    }

    /** The kinds of bot, in the order given. */
    public List<String> bots() {
        return List.of(botSpecs.stream().map(BotSpec::kind).toArray(String[]::new));
    }

    /** Every option, spelled out. */
    public Map<String, String> options() {
        return settings.options();
    }

    /** What decides how the dice fall. */
    public long seed() {
        return seed;
    }

    static void checkRange(long from, long to) {
        if (from < 0 || to < from) {
            throw new IllegalArgumentException("Not a range of game numbers: " + from + " to " + to);
        }
    }

    Results playRange(long from, long to, @Nullable Consumer<PlayedGame> listener) {
        checkRange(from, to);
        return PluginCall.as(game, () -> {
            ArcTracer tracer = studies.arc() ? new ArcTracer(game, settings, model()) : null;
            GameRunner runner = new GameRunner(game, settings, botSpecs, studies, tracer);
            for (long number = from; number < to; number++) {
                runner.play(new GameSpec(seed, number, seating), listener);
            }
            return runner.results();
        });
    }
}

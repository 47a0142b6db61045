package org.parlour.server.playtest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.engine.Action;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.host.code.GameCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;

/** An author's match. It follows the game from build to build, as far as its steps still replay. For one thread. */
public final class Playtest {
    /**
     * All that there is to show beside the match.
     *
     * @param stopped why the line replays no further
     * @param trace what the rules threw, or empty
     * @param loop where the rules did not return
     */
    record Status(
            int build,
            Optional<Message> stopped,
            String trace,
            Optional<Message> loop,
            List<GameProject.Finding> findings,
            LinesOfPlay lines,
            ChosenDice dice,
            PlaytestBots bots) {}

    private static final List<String> NAMES = List.of("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal");

    private final GameProject project;
    private final ChosenDice dice = new ChosenDice();
    private final PlaytestBots bots;
    private final LinesOfPlay lines;
    private List<GameProject.Finding> findings = List.of();
    private @Nullable Catalog catalog;
    private @Nullable Coordinator table;

    /** The step of the current line that the author wants to see. */
    private int shown = Integer.MAX_VALUE;

    /** The last step from which the rules are known to return, or -1. Another thread reads it if they do not. */
    private volatile int reached = -1;

    /** Until the next build, no line is replayed past the step where the rules did not return. */
    private int ceiling = Integer.MAX_VALUE;

    private Optional<Message> loop = Optional.empty();
    private int builds;
    private long version;
    private Optional<Message> stop = Optional.empty();
    private String trace = "";
    private volatile Thread thread = Thread.currentThread();

    Playtest(GameProject project) {
        this.project = project;
        this.lines = new LinesOfPlay();
        this.bots = new PlaytestBots();
    }

    /** Takes over from one whose rules have not returned, with all its lines. {@link #rebuild} shows it again. */
    Playtest(Playtest stuck, Message why) {
        project = stuck.project;
        lines = new LinesOfPlay(stuck.lines);
        bots = stuck.bots;
        catalog = stuck.catalog;
        builds = stuck.builds;
        version = stuck.version;
        shown = stuck.shown;
        ceiling = stuck.reached;
        loop = Optional.of(why);
    }

    /** Comes before any other call: notes the thread, and replays the line if there is a new build. */
    void catchUp() {
        thread = Thread.currentThread();
        Catalog latest = project.catalog().orElse(null);
        if (latest != catalog) {
            catalog = latest;
            builds++;
            findings = List.of();
            loop = Optional.empty();
            ceiling = Integer.MAX_VALUE;
            run(this::rebuild);
        }
    }

    /** Does something that calls the rules. What they throw is kept, to be shown. */
    public void run(Runnable action) {
        try {
            action.run();
        } catch (InputException | Rejection | Problem refusal) {
            throw refusal;
        } catch (Throwable fault) {
            trace = Traces.of(
                    fault,
                    Optional.ofNullable(catalog).map(built -> built.games().get(0)));
        }
    }

    /** Where in the game's code its thread is. Another thread may ask this, when the rules do not return. */
    String placeInRules() {
        return project.catalog()
                .map(built -> new GameCode(built.games().get(0).getClass()).place(thread.getStackTrace()))
                .orElse("");
    }

    public void restart(int count, Map<String, String> chosen) {
        Settings.of(game(), count, chosen);
        lines.begin(count, chosen, null);
        goTo(Integer.MAX_VALUE);
    }

    public void openLine(int number) {
        lines.open(number);
        goTo(Integer.MAX_VALUE);
    }

    public void dropLine(int number) {
        boolean isShown = number == lines.current().number();
        lines.drop(number);
        goTo(isShown ? Integer.MAX_VALUE : shown);
    }

    /** Goes to a step of the line, back or forward. */
    public void goTo(int step) {
        shown = step;
        rebuild();
    }

    public void chooseChance(List<String> outcomes) {
        dice.choose(outcomes);
    }

    public void setBot(String player, @Nullable String kind) {
        if (kind != null) {
            Objects.requireNonNull(catalog).bots().player(game(), kind);
        }
        bots.seat(match().name(match().seat(player)), kind);
    }

    public void play(String player, String move) {
        Seat seat = match().seat(player);
        handle(new Command.Play(seat, table().decision(seat).orElse(""), move));
    }

    /** See {@link Action.Change}. */
    public void changePick(String player) {
        handle(new Command.Request(match().seat(player), new Action.Change(), null));
    }

    /**
     * Has a bot make one move, and says whether one did. In the middle of a line, playing for everyone follows the line.
     *
     * @param forPeople whether seats that have no bot are played too, at random
     */
    public boolean playOn(boolean forPeople) {
        if (table == null || !trace.isEmpty() || (!forPeople && loop.isPresent())) {
            return false;
        }
        if (lines.current().steps().size() > match().steps().size()) {
            if (!forPeople) {
                return false;
            } else if (stop.isEmpty() && loop.isEmpty()) {
                changed();
                shown = match().steps().size() + 1;
                replayUpTo(shown);
                return true;
            }
        }
        Optional<PlaytestBots.Turn> turn =
                bots.next(table(), Objects.requireNonNull(catalog).bots(), forPeople);
        turn.ifPresent(chosen -> play(chosen.player(), chosen.move()));
        return turn.isPresent();
    }

    /** The game to check. A verdict on an earlier build would pass for one on the source as it is. */
    public Game gameAsSaved() {
        if (project.error().isPresent()) {
            throw Code.WAITING.because("playtest.broken");
        }
        return game();
    }

    public void showFindings(Game checked, List<GameProject.Finding> found) {
        findings = checked.equals(game()) ? found : List.of();
    }

    /** Goes to where the checks saw a fault. */
    public void openFinding(int index) {
        MatchRecord record = findings.stream()
                .skip(Math.max(0, index))
                .findFirst()
                .flatMap(GameProject.Finding::record)
                .orElseThrow(() -> Code.UNKNOWN.because("http.unknown"));
        lines.begin(record.players().size(), record.options(), record);
        goTo(Integer.MAX_VALUE);
    }

    public String asTest() {
        return TestWriter.of(match());
    }

    private Game game() {
        return Optional.ofNullable(catalog)
                .orElseThrow(() -> Code.WAITING.because("playtest.unbuilt"))
                .games()
                .get(0);
    }

    /** Draws the match, if it has been dealt. Drawing may loop at any step, so none counts as reached meanwhile. */
    void draw(Consumer<Coordinator> drawing) {
        if (table != null) {
            int before = reached;
            reached = -1;
            run(() -> drawing.accept(table()));
            reached = before;
        }
    }

    /** It rises with every change of the match. */
    long version() {
        return version;
    }

    Status status() {
        // Old findings would pass for a verdict on the source as it is.
        if (project.error().isPresent()) {
            findings = List.of();
        }
        return new Status(builds, stop, trace, loop, findings, lines, dice, bots);
    }

    private void handle(Command command) {
        table().handle(command, Time.at(0));
        lines.follow(match().record());
        reached = match().steps().size();
        shown = reached;
        changed();
    }

    Coordinator table() {
        return Optional.ofNullable(table).orElseThrow(() -> Code.WAITING.because("playtest.unbuilt"));
    }

    private Match match() {
        return table().match();
    }

    /** Deals the current line again and replays it, as far as it is shown. */
    void rebuild() {
        changed();
        table = null;
        reached = -1;
        if (ceiling < 0) {
            return;
        }
        Match dealt = deal();
        List<Occupant> seats = dealt.players().stream()
                .map(name -> new Occupant(name, null, name))
                .toList();
        table = new Coordinator(
                new MatchState(Entry.Created.of(dealt, Pace.UNTIMED, Admission.NONE, seats), 0), game(), dice);
        reached = 0;
        if (stop.isEmpty()) {
            replayUpTo(Math.min(shown, ceiling));
        }
    }

    private void replayUpTo(int step) {
        // The author changes the rules on purpose.
        MatchRecord moves = Objects.requireNonNull(lines.current().record()).unchecked();
        try {
            for (int next = match().steps().size();
                    next < Math.min(step, moves.steps().size());
                    next++) {
                table().handle(new Command.Replay(moves), Time.at(0));
                reached = next + 1;
            }
        } catch (InputException e) {
            stop = Optional.of(e);
        }
    }

    /** The line's own deal, with today's defaults. If that no longer fits it is a new one, and the line waits for a repair. */
    private Match deal() {
        Info info = game().info();
        MatchRecord line = lines.current().record();
        int players = Math.max(
                info.minPlayers(), Math.min(info.maxPlayers(), lines.current().players()));
        List<String> names = IntStream.range(0, players)
                .mapToObj(seat -> seat < NAMES.size() ? NAMES.get(seat) : "Player " + (seat + 1))
                .toList();
        Map<String, String> chosen = new HashMap<>(lines.current().options());
        chosen.keySet().retainAll(info.options().stream().map(Option::key).toList());
        if (line != null) {
            try {
                return Match.replay(
                        game(),
                        new MatchRecord(
                                info.id(),
                                info.rules(),
                                names,
                                Map.of(),
                                chosen,
                                line.chance(),
                                List.of(),
                                List.of(),
                                List.of()),
                        dice);
            } catch (InputException e) {
                stop = Optional.of(e);
            }
        }
        Match dealt = Match.of(game())
                .players(names.toArray(String[]::new))
                .options(chosen)
                .dice(dice)
                .start();
        if (line == null) {
            lines.follow(dealt.record());
        }
        return dealt;
    }

    private void changed() {
        version++;
        stop = Optional.empty();
        trace = "";
    }
}

package org.parlour.server.playtest;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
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
import org.parlour.server.match.PlaytestView;
import org.parlour.server.match.Viewer;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** An author's match. It follows the game from build to build, as far as its steps still replay. For one thread. */
public final class Playtest {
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

    public Playtest(GameProject project) {
        this.project = project;
        this.lines = new LinesOfPlay();
        this.bots = new PlaytestBots();
    }

    /** Takes over from one whose rules have not returned, with all its lines. {@link #rebuild} shows it again. */
    public Playtest(Playtest stuck, Message why) {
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

    /** Catches up with the builds, and does something. What the rules throw is kept, to be shown. */
    public void run(Runnable action) {
        thread = Thread.currentThread();
        try {
            Catalog latest = project.catalog().orElse(null);
            if (latest != catalog) {
                catalog = latest;
                builds++;
                findings = List.of();
                loop = Optional.empty();
                ceiling = Integer.MAX_VALUE;
                rebuild();
            }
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
    public String placeInRules() {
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

    /** What the first parts of a move would do. If the rules throw, it is refused, and the page is shown their trace. */
    public ObjectNode draft(String player, String move, Locale language) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        run(() -> json.setAll(PlaytestView.preview(table(), version, match().seat(player), move, language)));
        if (json.isEmpty()) {
            String fault = trace.lines().findFirst().orElse("");
            throw new Problem(Code.ILLEGAL, any -> fault);
        }
        return json;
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

    public Game game() {
        return Optional.ofNullable(catalog)
                .orElseThrow(() -> Code.WAITING.because("playtest.unbuilt"))
                .games()
                .get(0);
    }

    /**
     * All that the page shows.
     *
     * @param viewer a player, {@code acting} for whoever must decide, {@code all}, or anything else for a spectator
     */
    public ObjectNode describe(String viewer, OptionalInt since, Locale language) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().putNull("match");
        Coordinator coordinator = table;
        if (coordinator != null) {
            Seats acting = match().phase().acting();
            String name = !viewer.equals("acting") ? viewer : acting.isEmpty() ? "all" : match().name(acting.first());
            int before = reached;
            reached = -1;
            run(() -> json.set("match", PlaytestView.of(coordinator, version, new Viewer(name, language, since))));
            reached = before;
        }
        if (project.error().isPresent()) {
            findings = List.of();
        }
        json.put("error", project.error().map(error -> error.in(language)).orElse(null))
                .put("stopped", stop.map(why -> why.in(language)).orElse(null))
                .put("build", builds)
                .put("trace", trace)
                .put("loop", loop.map(why -> why.in(language)).orElse(null))
                .put("training", project.isTraining())
                .put("line", lines.current().number())
                .put("steps", lines.current().steps().size());
        ArrayNode kept = json.putArray("lines");
        lines.all()
                .forEach(line -> kept.addObject()
                        .put("number", line.number())
                        .put("steps", line.steps().size()));
        dice.passedOver().forEach(json.putArray("impossible")::add);
        project.trainingLines().stream().map(said -> said.in(language)).forEach(json.putArray("trained")::add);
        bots.kinds().forEach(json.putObject("bots")::put);
        dice.chosen().forEach(json.putArray("chance")::add);
        ArrayNode drawn = json.putArray("drawn");
        Stream.ofNullable(lines.current().record())
                .flatMap(record -> Stream.concat(
                        record.chance().stream(), record.steps().stream().flatMap(step -> step.chance().stream())))
                .distinct()
                .sorted()
                .forEach(drawn::add);
        ArrayNode found = json.putArray("findings");
        findings.forEach(finding -> found.addObject()
                .put("text", finding.message().in(language))
                .put("opens", finding.record().isPresent()));
        return json;
    }

    private void handle(Command command) {
        table().handle(command, Time.at(0));
        lines.follow(match().record());
        reached = match().steps().size();
        shown = reached;
        changed();
    }

    private Coordinator table() {
        return Optional.ofNullable(table).orElseThrow(() -> Code.WAITING.because("playtest.unbuilt"));
    }

    private Match match() {
        return table().match();
    }

    /** Deals the current line again and replays it, as far as it is shown. */
    public void rebuild() {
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

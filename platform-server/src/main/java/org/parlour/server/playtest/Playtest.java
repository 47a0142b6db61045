package org.parlour.server.playtest;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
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
import org.parlour.engine.thinking.BotCall;
import org.parlour.host.code.GameCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.match.PlaytestView;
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
    private final Map<String, String> bots = new TreeMap<>();
    private List<GameProject.Finding> findings = List.of();
    private @Nullable Catalog catalog;
    private @Nullable Coordinator table;
    private int players;
    private Map<String, String> options = Map.of();

    /** Kept whole until another move is played, so that a repair or a step forward brings the rest back. */
    private @Nullable MatchRecord line;

    private int shown = Integer.MAX_VALUE;
    private boolean interrupted;
    private int builds;
    private long version;
    private Optional<Message> stop = Optional.empty();
    private String trace = "";
    private volatile Thread thread = Thread.currentThread();

    public Playtest(GameProject project) {
        this.project = project;
    }

    /** Catches up with the builds, and does something. What the rules throw is kept, to be shown. */
    public void run(Runnable action) {
        thread = Thread.currentThread();
        try {
            Catalog latest = project.catalog().orElse(null);
            if (latest != catalog) {
                catalog = latest;
                builds++;
                rebuild();
            }
            action.run();
        } catch (InputException | Rejection | Problem refusal) {
            throw refusal;
        } catch (Throwable fault) {
            noteFault(fault);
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
        players = count;
        options = chosen;
        line = null;
        rebuild();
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
        bots.compute(match().name(match().seat(player)), (name, before) -> kind);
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
     * Has a bot make one move, and says whether one did.
     *
     * @param forPeople whether seats that have no bot are played too, at random
     */
    public boolean playOn(boolean forPeople) {
        if (table == null
                || !trace.isEmpty()
                || (!forPeople
                        && line != null
                        && line.steps().size() > match().steps().size())) {
            return false;
        }
        Match match = match();
        Optional<Seat> due = match.phase().acting().toList().stream()
                .filter(seat -> forPeople || bots.containsKey(match.name(seat)))
                .findFirst();
        if (due.isEmpty()) {
            return false;
        }
        // Bots that are not waited for come first, but never twice in a row, so that they cannot hold the match up.
        for (Seat seat : interrupted ? Seats.NONE : match.phase().optionalSeats()) {
            String move = forPeople || bots.containsKey(match.name(seat)) ? botsMove(seat) : "";
            if (!move.isEmpty()) {
                play(match.name(seat), move);
                interrupted = true;
                return true;
            }
        }
        play(match.name(due.get()), botsMove(due.get()));
        interrupted = false;
        return true;
    }

    /** Empty if the seat is not waited for, and does not move. */
    private String botsMove(Seat seat) {
        Match match = match();
        if (table().decision(seat).isEmpty()) {
            return "";
        }
        Player bot =
                Objects.requireNonNull(catalog).bots().player(game(), bots.getOrDefault(match.name(seat), "random"));
        Decision<?> decision = match.decision(seat, Chance.secure());
        if (match.phase().acting().contains(seat) && match.moves(seat).stream().noneMatch(Move::isDraftPart)) {
            // Asked directly, a fault keeps its trace.
            return bot.choose(decision).text();
        }
        BotCall.Result result = new BotCall(match.name(seat), bot, decision, Optional.empty()).here();
        result.warning().ifPresent(fault -> {
            throw new IllegalStateException(fault.in(Locale.ENGLISH));
        });
        return result.text();
    }

    public void showFindings(List<GameProject.Finding> found) {
        findings = found;
    }

    /** Goes to where the checks saw a fault. */
    public void openFinding(int index) {
        line = findings.stream()
                .skip(Math.max(0, index))
                .findFirst()
                .flatMap(GameProject.Finding::record)
                .orElseThrow(() -> Code.UNKNOWN.because("http.unknown"));
        players = line.players().size();
        options = line.options();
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
    public ObjectNode describe(String viewer, Locale language) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().putNull("match");
        Coordinator coordinator = table;
        if (coordinator != null) {
            Seats acting = match().phase().acting();
            String name = !viewer.equals("acting") ? viewer : acting.isEmpty() ? "all" : match().name(acting.first());
            run(() -> json.set("match", PlaytestView.of(coordinator, version, name, language)));
        }
        json.put("error", project.error().map(error -> error.in(language)).orElse(null))
                .put("stopped", stop.map(why -> why.in(language)).orElse(null))
                .put("build", builds)
                .put("trace", trace)
                .put("training", project.isTraining())
                .put("steps", line == null ? 0 : line.steps().size());
        project.trainingLines().stream().map(said -> said.in(language)).forEach(json.putArray("trained")::add);
        bots.forEach(json.putObject("bots")::put);
        dice.chosen().forEach(json.putArray("chance")::add);
        ArrayNode drawn = json.putArray("drawn");
        Stream.ofNullable(line)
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
        line = match().record();
        shown = Integer.MAX_VALUE;
        changed();
    }

    private Coordinator table() {
        return Optional.ofNullable(table).orElseThrow(() -> Code.WAITING.because("playtest.unbuilt"));
    }

    private Match match() {
        return table().match();
    }

    private void rebuild() {
        changed();
        table = null;
        Match dealt = deal();
        List<Occupant> seats = dealt.players().stream()
                .map(name -> new Occupant(name, null, name))
                .toList();
        Coordinator coordinator = new Coordinator(
                new MatchState(Entry.Created.of(dealt, Pace.UNTIMED, Admission.NONE, seats), 0), game(), dice);
        table = coordinator;
        // The author changes the rules on purpose.
        MatchRecord moves = Objects.requireNonNull(line).unchecked();
        try {
            for (int step = 0; step < Math.min(shown, moves.steps().size()); step++) {
                coordinator.handle(new Command.Replay(moves), Time.at(0));
            }
        } catch (InputException e) {
            stop = Optional.of(e);
        }
    }

    /** The line's own deal, with today's defaults, or else a new one. */
    private Match deal() {
        Info info = game().info();
        players = Math.max(info.minPlayers(), Math.min(info.maxPlayers(), players == 0 ? 2 : players));
        List<String> names = IntStream.range(0, players)
                .mapToObj(seat -> seat < NAMES.size() ? NAMES.get(seat) : "Player " + (seat + 1))
                .toList();
        Map<String, String> chosen = new HashMap<>(options);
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
        line = dealt.record();
        return dealt;
    }

    private void changed() {
        version++;
        stop = Optional.empty();
        trace = "";
    }

    /** The platform's frames say nothing to a game's author. */
    private void noteFault(Throwable fault) {
        Throwable cause = fault instanceof RulesException && fault.getCause() != null ? fault.getCause() : fault;
        if (catalog != null) {
            GameCode code = new GameCode(game().getClass());
            cause.setStackTrace(
                    Stream.of(cause.getStackTrace()).map(code::withLine).toArray(StackTraceElement[]::new));
        }
        StringWriter text = new StringWriter();
        cause.printStackTrace(new PrintWriter(text));
        trace = text.toString()
                .lines()
                .filter(
                        frame -> !frame.matches(
                                "\\s*at ((\\S+/)?org\\.parlour\\.(api\\.script|engine|server|host)|java\\.base/java\\.(util\\.concurrent|lang\\.Thread)).*"))
                .limit(40)
                .collect(Collectors.joining("\n"));
    }
}

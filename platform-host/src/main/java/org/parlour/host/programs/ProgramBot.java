package org.parlour.host.programs;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The bot that a file {@code ID.bot.json} describes. Its one process answers for all matches, a question at a time. */
public final class ProgramBot implements Bot, Player, MatchKnowledge.Reader, AutoCloseable {
    public static final String ENDING = ".bot.json";
    static final Words WORDS = Words.engine().with(Folder.of(ProgramBot.class, "parlour.plugins"));

    private final String id;
    private final Path folder;
    private final List<String> command;
    private final Optional<List<String>> games;
    private final boolean wantsResults;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable Program program;
    private Questions questions = new Questions();

    private ProgramBot(
            String id, Path folder, List<String> command, Optional<List<String>> games, boolean wantsResults) {
        this.id = id;
        this.folder = folder;
        this.command = command;
        this.games = games;
        this.wantsResults = wantsResults;
    }

    /** Starts nothing yet. It throws an {@link InputException} if the file makes no sense. */
    public static ProgramBot read(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String id = name.substring(0, name.length() - ENDING.length());
        if (!id.matches("[a-z0-9][a-z0-9-]{0,63}")) {
            throw WORDS.refuse("program.id", id);
        }
        try {
            JsonNode json = JsonMapper.shared().readTree(file);
            return new ProgramBot(
                    id,
                    file.toAbsolutePath().resolveSibling("."),
                    texts(json, "command"),
                    json.has("games") ? Optional.of(texts(json, "games")) : Optional.empty(),
                    flag(json, "results"));
        } catch (JacksonException e) {
            throw WORDS.refuse("program.json", e.getOriginalMessage());
        }
    }

    private static List<String> texts(JsonNode json, String field) {
        JsonNode list = json.path(field);
        if (!list.isArray() || list.isEmpty() || !list.valueStream().allMatch(JsonNode::isString)) {
            throw WORDS.refuse("program.list", field);
        }
        return list.valueStream().map(JsonNode::asString).toList();
    }

    private static boolean flag(JsonNode json, String field) {
        if (json.has(field) && !json.path(field).isBoolean()) {
            throw WORDS.refuse("program.flag", field);
        }
        return json.path(field).asBoolean(false);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public boolean plays(Info game) {
        return games.map(ids -> ids.stream().map(Spelling::tidy).anyMatch(game.id()::equals))
                .orElse(true);
    }

    /** The ids that its file names, as they were written. It names none if it plays any game. */
    public List<String> games() {
        return games.orElse(List.of());
    }

    @Override
    public Player create(String settings) {
        if (!settings.isEmpty()) {
            throw new SetupException("parlour.bot.no-settings", id);
        }
        return this;
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        StateDecision<M> asked = (StateDecision<M>) decision;
        return inTurn(
                asked.timeLeft(), running -> move(running.answer(() -> questions.next(asked), asked::timeLeft), asked));
    }

    @Override
    public void hearResult(MatchKnowledge knowledge, Seat seat, Outcome outcome) {
        if (!wantsResults) {
            return;
        }
        Duration longest = Duration.ofSeconds(Limit.BOT_SECONDS.most());
        try {
            inTurn(longest, running -> running.tell(questions.result(knowledge, seat, outcome), longest));
        } catch (InputException e) {
            // The match is over. A program that is still failing is reported at its next question.
        }
    }

    private <T> T inTurn(Duration longestWait, Function<Program, T> talk) {
        try {
            if (!turn.tryLock(longestWait.toNanos(), TimeUnit.NANOSECONDS)) {
                throw WORDS.refuse("program.busy");
            }
            try {
                return withProgram(talk);
            } finally {
                turn.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw WORDS.refuse("program.busy");
        }
    }

    private <T> T withProgram(Function<Program, T> talk) {
        Program running = program;
        if (running == null) {
            running = Program.start(command, folder);
            program = running;
            questions = new Questions();
        }
        try {
            return talk.apply(running);
        } catch (Program.StillLoading e) {
            throw WORDS.refuse("program.loading", Limit.BOT_START_SECONDS.notice());
        } catch (InputException e) {
            program = null;
            running.stop();
            throw WORDS.refuse("program.failed", e, running.lastErrors());
        }
    }

    private static <M extends Move> M move(String answer, StateDecision<M> decision) {
        try {
            String text = JsonMapper.shared().readTree(answer).path("move").asString("");
            return decision.moves().stream()
                    .filter(move -> move.text().equals(text))
                    .findFirst()
                    .or(() -> decision.moves().stream()
                            .filter(move -> Spelling.tidy(move.text()).equals(Spelling.tidy(text)))
                            .findFirst())
                    .or(() -> Compounds.find(decision.compounds(), text))
                    .orElseThrow(() -> WORDS.refuse("program.nonsense", Spelling.echo(answer)));
        } catch (JacksonException e) {
            throw WORDS.refuse("program.nonsense", Spelling.echo(answer));
        }
    }

    /** Ends the process. Another question would start a new one. */
    @Override
    public void close() {
        Program running = program;
        program = null;
        if (running != null) {
            running.finish();
        }
    }
}

package org.parlour.host.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Compounds;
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
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable Program program;
    private Questions questions = new Questions();

    private ProgramBot(String id, Path folder, List<String> command, Optional<List<String>> games) {
        this.id = id;
        this.folder = folder;
        this.command = command;
        this.games = games;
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
                    json.has("games") ? Optional.of(texts(json, "games")) : Optional.empty());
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

    @Override
    public String id() {
        return id;
    }

    @Override
    public boolean plays(Info game) {
        return games.map(ids -> ids.stream().map(Spelling::tidy).anyMatch(game.id()::equals))
                .orElse(true);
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
        try {
            if (!turn.tryLock(decision.timeLeft().toNanos(), TimeUnit.NANOSECONDS)) {
                throw WORDS.refuse("program.busy");
            }
            try {
                return ask((StateDecision<M>) decision);
            } finally {
                turn.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw WORDS.refuse("program.busy");
        }
    }

    private <M extends Move> M ask(StateDecision<M> decision) {
        Program running = program;
        if (running == null) {
            running = Program.start(command, folder);
            program = running;
            questions = new Questions();
        }
        try {
            return move(running.answer(questions.next(decision), decision.timeLeft()), decision);
        } catch (InputException e) {
            close();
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
            running.stop();
        }
    }
}

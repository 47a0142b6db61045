package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.coordinator.Rematches;
import org.parlour.engine.coordinator.Undo;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;
import org.parlour.table.LocalTable;

/** Starts or resumes a match, and sees it through. */
public final class MatchRunner {
    private final CommonOptions common;
    private final Catalog catalog;
    private final Environment environment;
    private final PlayOptions options;
    private final Words words;
    private final SaveFolder saves = SaveFolder.usual();

    public MatchRunner(CommonOptions common, Catalog catalog, Console console) {
        this(common, catalog, console, new PlayOptions());
    }

    MatchRunner(CommonOptions common, Catalog catalog, Console console, PlayOptions options) {
        this.common = common;
        this.catalog = catalog;
        this.environment = new Environment(console, common.language());
        this.options = options;
        this.words = environment.words();
    }

    /** Asks who will play the game, and plays it unless they leave first. */
    public void gather(Game game) {
        gather(game, lobby(game), Optional.empty());
    }

    void gather(Game game, Lobby lobby, Optional<Path> named) {
        new LobbyPrompt(game, lobby, environment).ask().ifPresent(match -> start(match, named));
    }

    Lobby lobby(Game game) {
        return new Lobby(game, catalog.bots(), environment);
    }

    void start(MatchBuilder builder, Optional<Path> named) {
        Dice dice = options.dice();
        Match dealt = builder.dice(dice).start();
        MatchRecord record = dealt.record();
        Timing timing = options.timing();
        SaveFile file = named.map(path -> begin(path, record))
                .orElseGet(() -> SaveFile.provisional(saves.fresh(record.game()), record));
        play(dealt.game(), open(dealt.game(), record, dice, timing, file), file, dice, timing);
    }

    /** Goes on with a saved match, saving to the same file. */
    public void resume(Path file) {
        resume(file, Optional.empty(), Optional.empty(), Optional.empty(), false);
    }

    /** The same from after an earlier step, against bots, saving to another file, or whatever today's rules make of it. */
    void resume(Path file, Optional<Integer> step, Optional<String> player, Optional<Path> copy, boolean anyway) {
        if (copy.isPresent() ? SaveFile.isSame(file, copy.get()) : step.isPresent() || player.isPresent()) {
            throw words.refuse("parlour.play.branch", file.toString());
        }
        Timing given = options.timing();
        Timing timing = given.equals(Timing.NONE) && environment.isLive() ? saves.timingOf(file) : given;
        MatchRecord stored = naming(file, () -> read(file, step, anyway));
        Game game = naming(file, () -> catalog.game(stored.game()));
        MatchRecord record = player.map(name -> naming(file, () -> againstBots(game, stored, name)))
                .orElse(stored);
        if (copy.isPresent()) {
            // Nothing is overwritten for a record that will be refused.
            naming(file, () -> Match.replay(game, record, Chance.seeded(0)));
        }
        SaveFile saved = copy.map(path -> begin(path, record)).orElseGet(() -> SaveFile.resumed(file, record));
        Dice dice = options.dice();
        play(game, naming(file, () -> open(game, record, dice, timing, saved)), saved, dice, timing);
    }

    private MatchRecord read(Path file, Optional<Integer> step, boolean anyway) {
        try (RecordReader reader = RecordReader.open(file)) {
            MatchRecord whole = anyway ? reader.only().unchecked() : reader.only();
            int count = step.orElse(whole.steps().size());
            if (count < 0 || count > whole.steps().size()) {
                throw words.refuse("parlour.play.no-step", count, whole.steps().size());
            }
            return whole.upTo(count);
        }
    }

    private static MatchRecord againstBots(Game game, MatchRecord record, String player) {
        Match match = Match.replay(game, record.upTo(0), Chance.seeded(0));
        Map<String, String> bots = new LinkedHashMap<>();
        match.seats()
                .without(match.seat(player))
                .forEach(seat -> bots.put(match.name(seat), match.bot(seat).orElse(Bots.USUAL)));
        return record.withBots(bots);
    }

    /** Puts the file's name before a refusal. */
    private <T> T naming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException | RulesException e) {
            throw new InputException(words.message("parlour.play.in-file", file.toString(), e), e);
        }
    }

    private SaveFile begin(Path path, MatchRecord record) {
        confirmOverwrite(path);
        SaveFile file = SaveFile.named(path, record);
        file.save(record);
        return file;
    }

    private LocalTable open(Game game, MatchRecord record, Dice dice, Timing timing, SaveFile file) {
        catalog.bots().warnings(game).forEach(warning -> environment.console().say(warning.in(common.language())));
        return LocalMode.table(game, timing, file, environment)
                .resume(record)
                .dice(dice)
                .bots(catalog.bots())
                .botSeed(options.botSeed())
                .open();
    }

    private void confirmOverwrite(Path file) {
        if (!SaveFile.isTaken(file)) {
            return;
        }
        if (environment.console() instanceof Screen screen) {
            screen.say(words.say("parlour.play.overwrite", file.toString()));
            if (environment.agrees(() -> false)) {
                return;
            }
        }
        throw words.refuse("parlour.play.taken", file.toString(), common.commandLine("resume", file));
    }

    private void play(Game game, LocalTable first, SaveFile firstFile, Dice dice, Timing timing) {
        if (!timing.equals(Timing.NONE) && !environment.isLive()) {
            System.err.println(words.say("parlour.play.no-timer"));
        }
        LocalTable table = first;
        SaveFile file = firstFile;
        for (AfterMatch next = playOnce(game, table, file, timing);
                next != AfterMatch.LEAVE;
                next = playOnce(game, table, file, timing)) {
            MatchRecord record = next == AfterMatch.UNDO
                    ? Undo.beforeLastChoice(table.record())
                    : Rematches.deal(game, table.record(), dice);
            file = next == AfterMatch.UNDO
                    ? SaveFile.named(file.path(), record)
                    : SaveFile.provisional(saves.fresh(record.game()), record);
            table = open(game, record, dice, timing, file);
        }
    }

    private AfterMatch playOnce(Game game, LocalTable table, SaveFile file, Timing timing) {
        ExitHandler exit = new ExitHandler(table, file, environment, timing, common, saves);
        exit.prepare();
        AfterMatch next = AfterMatch.LEAVE;
        Optional<Message> trouble;
        try {
            LocalMode.play(game, table, file, environment);
            next = file.isUpToDate() ? AfterMatch.ask(game.info(), table.record(), environment) : next;
        } finally {
            trouble = exit.finish(next != AfterMatch.LEAVE);
        }
        if (trouble.isPresent()) {
            throw new InputException(trouble.get());
        }
        return next;
    }
}

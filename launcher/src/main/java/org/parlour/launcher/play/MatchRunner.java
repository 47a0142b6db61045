package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;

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
        this.environment = Environment.of(console, common.language());
        this.options = options;
        this.words = environment.words();
    }

    /** Asks who will play the game, and plays it unless they leave first. */
    public void gather(Game game) {
        lobby(game).gather().ifPresent(match -> start(match, Optional.empty()));
    }

    Lobby lobby(Game game) {
        return new Lobby(game, catalog.bots(), environment);
    }

    void start(MatchBuilder builder, Optional<Path> named) {
        Dice dice = options.dice();
        Match dealt = builder.dice(dice).start();
        SaveFile file = named.map(SaveFile::named)
                .orElseGet(() ->
                        SaveFile.provisional(saves.fresh(dealt.game().info().id())));
        LocalMatch local = new LocalMatch(dealt.game(), dealt.record(), dice, options.pace(), environment, file);
        LocalBots bots = bots(local.match());
        if (named.isPresent()) {
            confirmOverwrite(named.get());
            local.file().save(dealt.record());
        }
        play(local, bots);
    }

    /** Goes on with a saved match, saving to the same file. */
    public void resume(Path file) {
        resume(file, Optional.empty(), Optional.empty(), false);
    }

    /** The same from after an earlier step, saving to another file, or whatever today's rules make of it. */
    void resume(Path file, Optional<Integer> step, Optional<Path> copy, boolean anyway) {
        if (copy.isPresent() ? SaveFile.resumed(file).isOwn(copy.get()) : step.isPresent()) {
            throw words.refuse("parlour.play.branch", file.toString());
        }
        Pace pace = options.pace();
        LocalMatch local;
        LocalBots bots;
        try (RecordReader reader = RecordReader.open(file)) {
            MatchRecord whole = anyway ? reader.only().unchecked() : reader.only();
            int count = step.orElse(whole.steps().size());
            if (count < 0 || count > whole.steps().size()) {
                throw words.refuse("parlour.play.no-step", count, whole.steps().size());
            }
            MatchRecord record = whole.upTo(count);
            local = new LocalMatch(
                    catalog.game(record.game()),
                    record,
                    options.dice(),
                    pace,
                    environment,
                    copy.map(SaveFile::named).orElseGet(() -> SaveFile.resumed(file)));
            bots = bots(local.match());
        } catch (InputException | RulesException e) {
            throw new InputException(words.message("parlour.play.in-file", file.toString(), e), e);
        }
        if (copy.isPresent()) {
            confirmOverwrite(copy.get());
            local.file().save(local.record());
        }
        play(local, bots);
    }

    private LocalBots bots(Match match) {
        catalog.bots()
                .warnings(match.game())
                .forEach(warning -> environment.console().say(warning.in(common.language())));
        return new LocalBots(match, catalog.bots(), options.botSeed(), environment.botThreads());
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

    private void play(LocalMatch local, LocalBots bots) {
        if (!options.pace().equals(Pace.UNTIMED) && !local.isLive()) {
            System.err.println(words.say("parlour.play.no-timer"));
        }
        local.file().catchUp(local.record()).ifPresent(local::warnOfSaving);
        ExitHandler exit = new ExitHandler(local, common, saves);
        exit.prepare();
        Optional<Message> trouble;
        try {
            new Session(local, bots).run();
        } finally {
            trouble = exit.finish();
        }
        if (trouble.isPresent()) {
            throw new InputException(trouble.get());
        }
    }
}

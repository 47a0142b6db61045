package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.parlour.api.Game;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.cli.Printable;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;

/** Starts or resumes a match, sees it through, and says how to come back to it however it is left. */
public final class Host {
    private final Common common;
    private final Catalog catalog;
    private final Room room;
    private final Conditions conditions;
    private final Words words;
    private final Shelf shelf = Shelf.usual();
    private final AtomicBoolean parted = new AtomicBoolean();

    public Host(Common common, Catalog catalog, Console console) {
        this(common, catalog, console, new Conditions());
    }

    Host(Common common, Catalog catalog, Console console, Conditions conditions) {
        this.common = common;
        this.catalog = catalog;
        this.room = Room.of(console, common.language());
        this.conditions = conditions;
        this.words = room.words();
    }

    /** Asks who will play the game, and plays it unless they leave first. */
    public void gather(Game game) {
        lobby(game).gather().ifPresent(match -> start(match, Optional.empty()));
    }

    Lobby lobby(Game game) {
        return new Lobby(game, catalog.bots(), room);
    }

    void start(MatchBuilder builder, Optional<Path> named) {
        Match match = builder.dice(conditions.dice()).start();
        Table table = table(
                match,
                named.map(SaveFile::named)
                        .orElseGet(() -> SaveFile.provisional(
                                shelf.fresh(match.game().info().id()))));
        BotSeats bots = bots(match);
        if (named.isPresent()) {
            requireLeaveToOverwrite(named.get());
            table.file().save(match.record());
        }
        play(table, bots);
    }

    /** Goes on with a saved match, saving to the same file. */
    public void resume(Path file) {
        Match match;
        BotSeats bots;
        try (RecordReader reader = RecordReader.open(file)) {
            MatchRecord record = reader.only();
            match = Match.replay(catalog.game(record.game()), record, conditions.dice());
            bots = bots(match);
        } catch (InputException | RulesException e) {
            throw new InputException(words.message("play.in-file", file.toString(), e), e);
        }
        play(table(match, SaveFile.resumed(file)), bots);
    }

    private Table table(Match match, SaveFile file) {
        if (conditions.timer().isPresent() && !(room.console() instanceof Screen)) {
            System.err.println(words.say("play.no-timer"));
        }
        return new Table(match, room, file, conditions.timer());
    }

    private BotSeats bots(Match match) {
        return new BotSeats(match, catalog.bots(), conditions.botSeed(), room.thinkers());
    }

    private void requireLeaveToOverwrite(Path file) {
        if (!SaveFile.isTaken(file)) {
            return;
        }
        if (room.console() instanceof Screen screen) {
            screen.say(words.say("play.overwrite", file.toString()));
            if (room.agrees(() -> false)) {
                return;
            }
        }
        throw words.refuse("play.taken", file.toString(), command("resume", file));
    }

    private void play(Table table, BotSeats bots) {
        SaveFile file = table.file();
        file.catchUp(table.match().record()).ifPresent(table::warnOfSaving);
        bookmark(table);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> part("resume", file)));
        Optional<Message> trouble;
        try {
            new Session(table, bots).run();
        } finally {
            trouble = close(table);
        }
        if (trouble.isPresent()) {
            throw new InputException(trouble.get());
        }
    }

    /** Makes sure that the match is in some file, and returns why not in its own, if it is not. */
    private Optional<Message> close(Table table) {
        SaveFile file = table.file();
        MatchRecord record = table.match().record();
        boolean over = table.match().phase().isOver();
        if (over && !table.isLive() && file.discardIfProvisional()) {
            parted.set(true);
            return Optional.empty();
        }
        Optional<Message> trouble = file.catchUp(record);
        if (trouble.isPresent()) {
            rescue(file, record);
        }
        bookmark(table);
        part(over && file.isUpToDate() ? "replay" : "resume", file);
        return trouble;
    }

    private void rescue(SaveFile file, MatchRecord record) {
        try {
            file.saveAs(new Shelf(Path.of(System.getProperty("java.io.tmpdir"))).fresh(record.game()), record);
        } catch (InputException e) {
            common.complain(common.cause(e), e);
        }
    }

    private void bookmark(Table table) {
        if (table.isLive()) {
            shelf.bookmark(table.file().path(), table.match().phase().isOver());
        }
    }

    /** Also run when the process is stopped, as by Ctrl-C with piped input. */
    private void part(String verb, SaveFile file) {
        if (parted.compareAndSet(false, true)) {
            room.console().close();
            if (SaveFile.isTaken(file.path())) {
                System.out.println(words.say(file.isUpToDate() ? "play." + verb : "play.behind"));
                System.out.println(Printable.of("  " + command(verb, file.path())));
            }
        }
    }

    private String command(String verb, Path file) {
        return common.commandLine(verb, file)
                + conditions
                        .timer()
                        .filter(timer -> verb.equals("resume"))
                        .map(timer -> " --timer " + timer.toSeconds())
                        .orElse("");
    }
}

package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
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
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;

/** Starts or resumes a match, and sees it through. */
public final class Host {
    private final Common common;
    private final Catalog catalog;
    private final Room room;
    private final Conditions conditions;
    private final Words words;
    private final SaveFolder saves = SaveFolder.usual();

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
                                saves.fresh(match.game().info().id()))));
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
            throw new InputException(words.message("parlour.play.in-file", file.toString(), e), e);
        }
        play(table(match, SaveFile.resumed(file)), bots);
    }

    private Table table(Match match, SaveFile file) {
        if (conditions.timer().isPresent() && !(room.console() instanceof Screen)) {
            System.err.println(words.say("parlour.play.no-timer"));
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
            screen.say(words.say("parlour.play.overwrite", file.toString()));
            if (room.agrees(() -> false)) {
                return;
            }
        }
        throw words.refuse("parlour.play.taken", file.toString(), common.commandLine("resume", file));
    }

    private void play(Table table, BotSeats bots) {
        table.file().catchUp(table.match().record()).ifPresent(table::warnOfSaving);
        Farewell farewell = new Farewell(table, common, saves);
        farewell.prepare();
        Optional<Message> trouble;
        try {
            new Session(table, bots).run();
        } finally {
            trouble = farewell.bid();
        }
        if (trouble.isPresent()) {
            throw new InputException(trouble.get());
        }
    }
}

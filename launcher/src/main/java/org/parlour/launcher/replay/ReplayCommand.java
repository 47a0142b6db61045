package org.parlour.launcher.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.parlour.api.Game;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.text.InputException;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour replay}. A record or a file that is refused does not stop the others. */
@Command(name = "replay", description = "Show saved matches.", sortOptions = false)
public final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files of one record or several.")
    private List<Path> files = List.of();

    @Option(names = "--json", description = "Print a line of JSON for each record.")
    private boolean json;

    @Option(names = "--views", description = "As --json, with each step's view for the player who moved.")
    private boolean views;

    @Option(names = "--as", paramLabel = "PLAYER", description = "Show only what this player may know.")
    private Optional<String> player = Optional.empty();

    @Option(names = "--anyway", description = "Take a match by today's rules, though they play it differently.")
    private boolean anyway;

    @Mixin
    private CommonOptions common = new CommonOptions();

    private int status;
    private boolean wanted = true;

    private interface RecordHandler {
        /** Shows the record, and says whether more are wanted. */
        boolean show(Game game, MatchRecord record, boolean hasNext);
    }

    @Override
    public Integer call() {
        json |= views;
        Catalog catalog = common.catalog();
        if (json) {
            readAll(catalog, (game, record, hasNext) -> {
                System.out.println(Printable.json(ReplayJson.of(game, record, player, views, common.language())));
                return !System.out.checkError();
            });
            return status;
        }
        try (Console console = Console.open()) {
            readAll(catalog, (game, record, hasNext) -> {
                ReplayViewer replay = new ReplayViewer(game, record, player, common.language());
                boolean more = !(console instanceof Screen screen) || replay.browse(screen, hasNext);
                replay.print(console);
                if (more && hasNext) {
                    console.say("");
                }
                return more && !System.out.checkError();
            });
        }
        return status;
    }

    private void readAll(Catalog catalog, RecordHandler handler) {
        for (int index = 0; wanted && index < files.size(); index++) {
            Path file = files.get(index);
            try (RecordReader reader = RecordReader.open(file)) {
                read(file, reader, index + 1 < files.size(), catalog, handler);
            } catch (InputException e) {
                refuse(file, 0, e);
            }
        }
    }

    private void read(Path file, RecordReader reader, boolean moreFiles, Catalog catalog, RecordHandler handler) {
        for (int number = 1; wanted && (number == 1 || reader.hasNext()); number++) {
            try {
                MatchRecord record = reader.next();
                Game game = catalog.game(record.game());
                wanted = handler.show(game, anyway ? record.unchecked() : record, moreFiles || reader.hasNext());
            } catch (IllegalArgumentException | RulesException e) {
                refuse(file, number > 1 || reader.hasNext() ? number : 0, e);
            }
        }
    }

    /** The number is 0 for a file's only record. */
    private void refuse(Path file, int number, RuntimeException failure) {
        String cause = common.words("parlour.replay")
                .say(
                        number == 0 ? "replay.refused" : "replay.refused-one",
                        file.toString(),
                        number,
                        common.cause(failure));
        if (json) {
            System.out.println(Printable.json(ReplayJson.error(cause)));
        }
        common.complain(cause, failure);
        status = 1;
    }
}

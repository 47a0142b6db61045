package org.parlour.launcher.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.text.InputException;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.Common;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour replay}. */
@Command(name = "replay", description = "Show saved matches.")
public final class ReplayCommand implements Callable<Integer> {
    @Mixin
    private Common common = new Common();

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files of one record or several.")
    private List<Path> files = List.of();

    @Option(names = "--json", required = true, description = "Print a line of JSON for each record.")
    boolean json;

    @Option(names = "--as", paramLabel = "PLAYER", description = "Show only what this player may know.")
    private Optional<String> player = Optional.empty();

    @Override
    public Integer call() {
        Catalog catalog = common.catalog();
        int status = 0;
        for (Path file : files) {
            try (RecordReader reader = RecordReader.open(file)) {
                do {
                    try {
                        MatchRecord record = reader.next();
                        System.out.println(
                                ReplayJson.of(catalog.game(record.game()), record, player, common.language()));
                    } catch (InputException | RulesException e) {
                        System.out.println(ReplayJson.error(file + ": " + e.in(common.language())));
                        status = 1;
                    }
                } while (reader.hasNext());
            }
        }
        return status;
    }
}

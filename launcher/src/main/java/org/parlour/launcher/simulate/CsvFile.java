package org.parlour.launcher.simulate;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.input.Limit;
import org.parlour.engine.simulation.PlayedGame;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.OutputFile;

/**
 * A row for each seat of each game. A tag or count may first turn up in any game, so the rows wait in a temporary file until
 * the columns are known.
 */
final class CsvFile implements AutoCloseable {
    private static final List<String> COLUMNS =
            List.of("game", "seat", "bot", "rank", "result", "score", "players", "moves");
    private static final String COUNT = "count:";
    private static final Pattern ADDED_COLUMN = Pattern.compile("(option|tag|count):");
    /** Text that a spreadsheet would run as a formula. */
    private static final Pattern FORMULA = Pattern.compile("(?!-?\\d+$)\\s*[-=+@＝＋－＠].*", Pattern.DOTALL);

    private final OutputFile file;
    private final Words words;
    private final Path waiting;
    private final CsvWriter rows;
    private final List<String> columns = new ArrayList<>(COLUMNS);

    CsvFile(OutputFile file, Words words) {
        this.file = file;
        this.words = words;
        try {
            waiting = Files.createTempFile("parlour-", ".csv");
            waiting.toFile().deleteOnExit();
            rows = CsvWriter.builder().build(waiting);
        } catch (IOException e) {
            throw file.error(e);
        }
    }

    /** Whether a file begins with a header that this class writes. One with a column added by hand does not. */
    static boolean isEarlierOutput(Path path) {
        try (CsvReader<CsvRecord> table =
                CsvReader.builder().detectBomHeader(true).ofCsvRecord(path)) {
            return table.stream()
                    .limit(1)
                    .anyMatch(header -> header.getFields().stream()
                            .filter(column -> !ADDED_COLUMN.matcher(column).lookingAt())
                            .toList()
                            .equals(COLUMNS));
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            return false;
        }
    }

    void add(PlayedGame played, List<String> varied) {
        MatchRecord record = played.record();
        for (int seat = 0; seat < record.players().size(); seat++) {
            Optional<Placing> place = record.outcome().stream().skip(seat).findFirst();
            List<String> row = Stream.<Object>of(
                            played.number(),
                            seat + 1,
                            record.bots().getOrDefault(record.players().get(seat), ""),
                            place.map(Placing::rank).map(String::valueOf).orElse(""),
                            place.map(Placing::result)
                                    .map(result -> result.name().toLowerCase(Locale.ROOT))
                                    .orElse(""),
                            place.map(Placing::score).map(String::valueOf).orElse(""),
                            record.players().size(),
                            record.steps().size())
                    .map(String::valueOf)
                    .collect(Collectors.toCollection(ArrayList::new));
            varied.forEach(key -> set(row, "option:" + key, record.options().getOrDefault(key, "")));
            played.seats().get(seat).tags().forEach((name, value) -> set(row, "tag:" + name, value));
            played.seats().get(seat).counts().forEach((name, count) -> set(row, COUNT + name, count.toString()));
            try {
                rows.writeRecord(pad(row));
            } catch (UncheckedIOException e) {
                throw file.error(e);
            }
        }
    }

    /** Writes the table, now that its columns are known. */
    void finish() {
        try {
            rows.flush();
            try (CsvReader<CsvRecord> written =
                    CsvReader.builder().allowExtraFields(true).ofCsvRecord(waiting)) {
                CsvWriter table = CsvWriter.builder().build(file.out());
                // Without the byte order mark, Excel does not read UTF-8.
                file.print("\uFEFF");
                table.writeRecord(columns);
                written.forEach(row -> table.writeRecord(pad(new ArrayList<>(row.getFields()))));
                table.flush();
            }
        } catch (IOException | UncheckedIOException e) {
            throw file.error(e);
        }
    }

    @Override
    public void close() {
        try {
            try {
                rows.close();
            } finally {
                Files.delete(waiting);
            }
        } catch (IOException e) {
            throw file.error(e);
        }
    }

    private void set(List<String> row, String column, String value) {
        if (!columns.contains(column)) {
            if (Limit.CSV_COLUMNS.isExceededBy(columns.size() + 1L)) {
                throw words.refuse("simulate.columns", Limit.CSV_COLUMNS.notice());
            }
            columns.add(column);
        }
        pad(row).set(columns.indexOf(column), FORMULA.matcher(value).matches() ? "'" + value : value);
    }

    private List<String> pad(List<String> row) {
        columns.subList(row.size(), columns.size()).forEach(column -> row.add(column.startsWith(COUNT) ? "0" : ""));
        return row;
    }
}

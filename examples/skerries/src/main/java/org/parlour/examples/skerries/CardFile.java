package org.parlour.examples.skerries;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Option;

/** Reads {@code cards.csv}, which a designer edits in a spreadsheet. */
final class CardFile {
    private CardFile() {}

    static List<Deed> load() {
        try (InputStream file = CardFile.class.getResourceAsStream("/META-INF/parlour/skerries/cards.csv")) {
            return read(Objects.requireNonNull(file).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Deed> read(byte[] file) throws IOException {
        List<Deed> cards = new ArrayList<>();
        List<String> header = List.of();
        long line = 1;
        try (CsvReader<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator(separator(file))
                .detectBomHeader(true)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(new ByteArrayInputStream(file))) {
            for (CsvRecord record : rows) {
                line = record.getStartingLineNumber();
                List<String> cells = record.getFields().stream()
                        .map(cell -> Option.tidy(cell).toLowerCase(Locale.ROOT))
                        .toList();
                // A spreadsheet saves a cleared row as separators, and may name its separator in a line of its own.
                if (!String.join("", cells).matches("|sep=.?")) {
                    if (header.isEmpty()) {
                        header = cells;
                    } else {
                        Row row = new Row(header, cells);
                        cards.addAll(Collections.nCopies(row.number("copies"), row.card()));
                    }
                }
            }
        } catch (IllegalArgumentException | CsvParseException e) {
            throw new IllegalArgumentException("cards.csv, line " + line + ": " + e.getMessage(), e);
        }
        return List.copyOf(cards);
    }

    /** A spreadsheet chooses by its language, so it is whichever the file has most of. */
    private static char separator(byte[] file) {
        return Collections.max(
                List.of(',', ';', '\t'),
                Comparator.comparingLong(sign -> IntStream.range(0, file.length)
                        .filter(at -> file[at] == sign)
                        .count()));
    }

    private record Row(List<String> header, List<String> cells) {
        Deed card() {
            List<Good> cost = Stream.of(text("cost").split("[ ,;]+"))
                    .filter(word -> !word.isEmpty())
                    .map(word -> constant(Good.values(), word))
                    .sorted()
                    .toList();
            return new Deed(
                    text("card"),
                    cost,
                    constant(Deed.Effect.values(), text("effect")),
                    text("good").isEmpty() ? Good.TIMBER : constant(Good.values(), text("good")),
                    number("amount"));
        }

        String text(String column) {
            int index = header.indexOf(column);
            if (index < 0) {
                throw new IllegalArgumentException("there is no column " + column + " among " + header);
            }
            return index < cells.size() ? cells.get(index) : "";
        }

        /** A column that is formatted with decimals is saved as 2.0 or 2,00. */
        int number(String column) {
            String whole = text(column).replaceFirst("[.,]0{1,2}$", "");
            if (!whole.matches("\\d{1,4}")) {
                throw new IllegalArgumentException(column + " must be a whole number, not \"" + text(column) + "\"");
            }
            return Integer.parseInt(whole);
        }
    }

    private static <E extends Enum<E>> E constant(E[] all, String word) {
        return Stream.of(all)
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + word + "\" is none of " + List.of(all)));
    }
}

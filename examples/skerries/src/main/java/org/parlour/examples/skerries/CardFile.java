package org.parlour.examples.skerries;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldModifier;
import de.siegmar.fastcsv.reader.FieldModifiers;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.reader.NamedCsvRecordHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads {@code cards.csv}, which a designer edits in a spreadsheet. */
final class CardFile {
    private CardFile() {}

    static List<Deed> load() {
        return read(Objects.requireNonNull(CardFile.class.getResourceAsStream("/META-INF/parlour/skerries/cards.csv")));
    }

    static List<Deed> read(InputStream bytes) {
        List<Deed> cards = new ArrayList<>();
        var rows = NamedCsvRecordHandler.of(handler -> handler.allowDuplicateHeaderFields(true)
                .fieldModifier(
                        FieldModifiers.STRIP.andThen(FieldModifier.modify(field -> field.toLowerCase(Locale.ROOT)))));
        try (CsvReader<NamedCsvRecord> file =
                CsvReader.builder().detectBomHeader(true).build(rows, bytes)) {
            for (NamedCsvRecord row : file) {
                try {
                    // A spreadsheet saves a row that was cleared as commas.
                    if (!String.join("", row.getFields()).isEmpty()) {
                        cards.addAll(Collections.nCopies(Integer.parseInt(row.getField("copies")), card(row)));
                    }
                } catch (IllegalArgumentException | NoSuchElementException e) {
                    throw new IllegalArgumentException(
                            "cards.csv, line " + row.getStartingLineNumber() + ": " + e.getMessage(), e);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(cards);
    }

    private static Deed card(NamedCsvRecord row) {
        List<Good> cost = Stream.of(row.getField("cost").split("[ ,]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> constant(Good.class, word))
                .sorted()
                .toList();
        String good = row.getField("good");
        return new Deed(
                row.getField("card"),
                cost,
                constant(Deed.Effect.class, row.getField("effect")),
                good.isEmpty() ? Good.TIMBER : constant(Good.class, good),
                Integer.parseInt(row.getField("amount")));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}

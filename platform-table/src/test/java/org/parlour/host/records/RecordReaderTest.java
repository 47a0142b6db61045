package org.parlour.host.records;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.text.InputException;

class RecordReaderTest {
    static final MatchRecord RECORD = new MatchRecord(
            "race",
            1,
            List.of("Chloé", "小明"),
            Map.of("小明", "mcts"),
            Map.of("start", "60"),
            List.of(),
            List.of(
                    new Step("Chloé", "roll", List.of("4", "2"), Step.By.PLAYER),
                    new Step("小明", "pass", List.of(), Step.By.TIMEOUT)),
            List.of(),
            List.of("a1", "", "c3"));
    private static final String JSON = Records.json(RECORD);

    private static RecordReader reader(byte[] bytes) {
        return new RecordReader(new ByteArrayInputStream(bytes));
    }

    private static MatchRecord read(String json) {
        return reader(json.getBytes(UTF_8)).only();
    }

    @Test
    void aRecordReadsTheSameHoweverItWasSaved() {
        String pretty = JSON.replace(",", ",\r\n\t") + "\r\n\r\n";

        assertThat(read("\uFEFF" + pretty)).isEqualTo(RECORD);
        assertThat(reader(pretty.getBytes(UTF_16)).only()).isEqualTo(RECORD);
        assertThat(read(JSON.replace("\"60\"", "60.0")
                        .replace("\"4\"", "4")
                        .replace("{\"player", "{\"note\":[],\"player")))
                .isEqualTo(RECORD);
    }

    @Test
    void onlyTheGameAndThePlayersMustBeThere() {
        assertThat(read("{\"game\": \"race\", \"players\": [\"Ann\"], \"steps\": null}"))
                .isEqualTo(new MatchRecord(
                        "race", 1, List.of("Ann"), Map.of(), Map.of(), List.of(), List.of(), List.of(), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    ``                                             | There is no record in it
                    [1]                                            | This is not a saved match: a record is a JSON object
                    {"format": 2, "game": 7}                       | The record has format 2
                    {"players": []}                                | "game" is missing
                    {"game": "g", "rules": 1.5}                    | "rules" must be a whole number
                    {"game": "g", "players": "Ann"}                | "players" must be a list
                    {"game": "g", "options": {"start": [1]}}       | "options.start" must be text or a number
                    {"game": "g", "steps": [{"player": "Ann"}]}    | Step 1: "move" is missing
                    {"game": "g", "steps": [{}, {"player": "Ann",  | Step 2: The record is cut short at line 1
                    {"game": "g", "steps": [{}, {player}]}         | Step 2: This is not a saved match, or it is damaged: the JSON is broken at line 1, column
                    {"steps": [{}], "format": 2}                   | The record has format 2
                    {"game": "g", "steps": {"player": "Ann"}}      | "steps" must be a list
                    {"game": "g", "steps": [[], 7]}                | Step 1: "player" is missing
                    {"game": "g", "game": "h"}                     | This is not a saved match, or it is damaged: the JSON is broken at line 1
                    {"game": "g"} {"game": "h"}                    | It holds several records
                    """)
    void aMalformedRecordIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> read(json)).isInstanceOf(InputException.class).hasMessageStartingWith(cause);
    }

    @Test
    void aRecordCutAtAnyByteIsSaidToBeCutShort() {
        byte[] whole = JSON.getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            RecordReader reader = reader(Arrays.copyOf(whole, length));
            assertThatThrownBy(reader::only).as("%d bytes", length).hasMessageContaining("cut short");
        }
    }

    @Test
    void damagedBytesGiveARecordOrARefusalAndNothingElse() {
        SplittableRandom random = new SplittableRandom(1);
        for (int attempt = 0; attempt < 3000; attempt++) {
            byte[] damaged = JSON.getBytes(UTF_8);
            random.ints(1 + random.nextInt(3), 0, damaged.length).forEach(at -> damaged[at] = (byte) random.nextInt());
            Throwable thrown = catchThrowable(reader(damaged)::only);
            assertThat(thrown == null || thrown instanceof InputException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }

    @Test
    void theRecordsAfterABadOneAreStillRead() {
        RecordReader reader = reader(("{\"game\": []}\n{\"game\": \"g\", oops}\n" + JSON).getBytes(UTF_8));

        assertThatThrownBy(reader::next).hasMessageContaining("\"game\" must be text");
        assertThatThrownBy(reader::next).hasMessageContaining("broken at line 2");
        assertThat(reader.next()).isEqualTo(RECORD);
        assertThat(reader.hasNext()).isFalse();
    }

    @Test
    void aLineCutAtAnyPlaceCostsNoOtherRecord() {
        for (int length = 1; length < JSON.length(); length++) {
            String lines = "\uFEFF" + JSON + "\r\n" + JSON.substring(0, length) + "\r\n" + JSON + "\n\uFEFF" + JSON;
            RecordReader reader = reader(lines.getBytes(UTF_8));

            assertThat(reader.next()).isEqualTo(RECORD);
            assertThatThrownBy(reader::next).isInstanceOf(InputException.class);
            assertThat(List.of(reader.next(), reader.next())).containsOnly(RECORD);
            assertThat(reader.hasNext()).isFalse();
        }
    }

    @Test
    void aLongLineThatIsCutOrWholeCostsNoOtherRecord() {
        MatchRecord lengthy = withSteps(2000);
        String json = Records.json(lengthy);
        for (int length = 1; length < json.length(); length += 997) {
            RecordReader reader = reader(String.join("\n", json, json.substring(0, length), json, "{oops")
                    .getBytes(UTF_8));

            assertThat(reader.next()).isEqualTo(lengthy);
            assertThatThrownBy(reader::next).isInstanceOf(InputException.class);
            assertThat(reader.next()).isEqualTo(lengthy);
            assertThatThrownBy(reader::next).hasMessageContaining("line 4");
        }
    }

    @Test
    void equalNamesMovesAndOutcomesShareOneString() {
        List<Step> steps = read(Records.json(withSteps(2))).steps();

        assertThat(steps.get(1).player()).isSameAs(steps.get(0).player());
        assertThat(steps.get(1).move()).isSameAs(steps.get(0).move());
        assertThat(steps.get(1).chance().get(0)).isSameAs(steps.get(0).chance().get(0));
    }

    @Test
    void theSizeLimitIsForOneRecordAndNotTheFile() {
        byte[] megabyte = " ".repeat(1 << 20).getBytes(UTF_8);
        RecordReader many = new RecordReader(repeat("", (JSON + new String(megabyte, UTF_8)).getBytes(UTF_8), 70));
        for (int count = 0; count < 70; count++) {
            assertThat(many.next()).isEqualTo(RECORD);
        }

        assertThatThrownBy(new RecordReader(repeat("{\"game\":", megabyte, 70))::next)
                .hasMessageContainingAll("67,108,864", "parlour.limit.record");
    }

    @Test
    void brokenJsonIsExplainedWithoutAdviceForProgrammers() {
        assertThatThrownBy(() -> read("{\"format\": NaN}")).hasMessageEndingWith("at line 1, column 15");
        assertThatThrownBy(() -> read("// mine\n{}")).hasMessageEndingWith("at line 1, column 2");
    }

    @Test
    void nestingIsLimited() {
        assertThatThrownBy(() -> read("{\"x\":" + "[".repeat(100))).hasMessageContainingAll("too deeply", "64");
    }

    @Test
    void aFileThatCannotBeReadSaysWhy(@TempDir Path folder) {
        assertThatThrownBy(() -> RecordReader.open(folder.resolve("absent"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> RecordReader.open(folder).only()).hasMessageStartingWith("It cannot be read");
    }

    private static MatchRecord withSteps(int count) {
        return new MatchRecord(
                "race",
                1,
                RECORD.players(),
                Map.of(),
                Map.of(),
                List.of(),
                Collections.nCopies(count, RECORD.steps().get(0)),
                List.of(),
                List.of());
    }

    private static InputStream repeat(String start, byte[] bytes, int times) {
        return new SequenceInputStream(Collections.enumeration(
                Stream.concat(Stream.of(start.getBytes(UTF_8)), Collections.nCopies(times, bytes).stream())
                        .map(ByteArrayInputStream::new)
                        .toList()));
    }
}

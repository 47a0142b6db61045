package org.parlour.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.host.records.Records;

class SaveFileTest {
    private static final Step ROLL = new Step("小明", "roll", List.of("4", "2"), Step.By.PLAYER);
    private static final Step PASS = new Step("Ann", "pass [1]", List.of(), Step.By.AUTO);

    private final List<Step> steps = new ArrayList<>(Collections.nCopies(2000, ROLL));
    private Map<String, String> bots = Map.of();
    private Path path;
    private SaveFile file;

    @BeforeEach
    void saveALongMatch(@TempDir Path folder) throws IOException {
        path = folder.resolve("save.json");
        file = SaveFile.named(path, record());
        saveAndCheck();
    }

    @Test
    void stepsThatAreTakenBackOrReplacedLeaveTheFile() throws IOException {
        steps.remove(0);
        saveAndCheck();

        steps.set(steps.size() - 1, PASS);
        steps.add(ROLL);
        saveAndCheck();
    }

    @Test
    void severalStepsOrNoneMayBeAdded() throws IOException {
        saveAndCheck();

        steps.addAll(List.of(PASS, ROLL));
        saveAndCheck();
    }

    @Test
    void aChangeToAnotherFieldIsSaved() throws IOException {
        bots = Map.of("Ann", "random");
        steps.add(PASS);
        saveAndCheck();
    }

    @Test
    void aFileThatWasChangedOrDeletedMeanwhileIsWrittenAgain() throws IOException {
        Files.writeString(path, Files.readString(path) + "\n");
        steps.add(PASS);
        saveAndCheck();

        Files.delete(path);
        steps.add(PASS);
        saveAndCheck();
    }

    private MatchRecord record() {
        return new MatchRecord("race", 1, List.of("小明", "Ann"), bots, Map.of(), List.of(), steps, List.of(), List.of());
    }

    private void saveAndCheck() throws IOException {
        MatchRecord record = record();
        file.save(record);
        assertThat(Files.readString(path)).isEqualTo(Records.json(record) + "\n");
    }
}

package org.parlour.distribution.frontends;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.distribution.Parlour;
import org.parlour.engine.Action;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.host.records.RecordReader;
import org.parlour.table.GameTable;
import org.parlour.table.LocalTable;
import org.parlour.table.Snapshot;
import org.parlour.table.TableSetup;

class LocalTableIT extends TableContract {
    private Catalog catalog;

    @BeforeAll
    void loadTheGames() {
        catalog = Plugins.load(List.of(Parlour.HOME.resolve("games"), plugins));
    }

    @Override
    List<GameTable> open(String game, TableSetup setup) {
        LocalTable table =
                LocalTable.open(catalog.game(game), setup.person("Ann").person("Bob"));
        return List.of(table, table.ownScreen(Seat.of(1)));
    }

    @Test
    void aSavedMatchGoesOnWhereItWasLeft() {
        Path file = folder.resolve("race.json");
        Game game = catalog.game("snakes");
        try (LocalTable table = LocalTable.of(
                        game, new TableSetup().person("Ann").bot("random"))
                .saveTo(file)
                .withoutPauses()
                .open()) {
            assertThat(table.play(table.snapshot(), "roll").join()).isEmpty();
            until(table, seen -> seen.step() == 2);
        }

        try (RecordReader reader = RecordReader.open(file);
                LocalTable table = LocalTable.of(game, new TableSetup())
                        .resume(reader.only())
                        .open()) {
            assertThat(table.snapshot().step()).isEqualTo(2);
            assertThat(table.snapshot().players().get(1).bot()).hasValue("random");
        }
    }

    @Test
    void botsDoNotRepeatTheirMovesInARematch() {
        try (LocalTable first = LocalTable.of(catalog.game("blocks"), new TableSetup().bot("random"))
                .dice((count, name) -> 0)
                .botSeed(1)
                .withoutPauses()
                .open()) {
            until(first, seen -> seen.status() == Snapshot.Status.OVER);
            try (LocalTable second = (LocalTable) first.rematch().join()) {
                until(second, seen -> seen.status() == Snapshot.Status.OVER);

                assertThat(second.record().steps()).isNotEqualTo(first.record().steps());
            }
        }
    }

    @Test
    void aSaveThatFailsIsANoticeAndTheMatchGoesOn() {
        try (LocalTable table = LocalTable.of(catalog.game("snakes"), new TableSetup().person("Ann"))
                .saveTo(folder)
                .open()) {
            assertThat(table.play(table.snapshot(), "roll").join()).isEmpty();

            assertThat(table.snapshot().notice())
                    .map(table.snapshot().words()::say)
                    .get()
                    .asString()
                    .contains(folder.toString());
            assertThat(table.snapshot().mustDecide()).isTrue();
        }
    }

    @Test
    void aSharedScreenShowsNoSecretUntilItsPersonHasCome() {
        try (LocalTable table = LocalTable.open(
                catalog.game("kuhn"), new TableSetup().person("Ann").person("Bob"))) {
            Snapshot covered = table.snapshot();
            assertThat(covered.handOver()).hasValue(Seat.FIRST);
            assertThat(covered.log()).isEqualTo(table.snapshot(Seats.NONE).log());
            assertThat(covered.moves()).isEmpty();

            assertThat(table.act(covered, new Action.Cover(false)).join()).isEmpty();

            assertThat(table.snapshot().you()).hasValue(Seat.FIRST);
            assertThat(table.snapshot().moves()).isNotEmpty();
        }
    }
}

package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Terms;
import org.parlour.engine.text.InputException;

class PostgresTest {
    private String url;

    @BeforeEach
    void makeDatabase(@TempDir Path folder) throws Exception {
        url = Databases.POSTGRESQL.fresh(folder);
    }

    @Test
    void aStatementEndsBeforeTheDriverStopsWaitingForIt() throws SQLException {
        try (Store store = Store.open(url + "&socketTimeout=2", null);
                Connection other = DriverManager.getConnection(url)) {
            other.setAutoCommit(false);
            Sql.update(other, "LOCK TABLE matches");

            assertThatThrownBy(() -> new OverdueMatches(store).nextPage(1))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining("statement timeout");

            String waiting = "SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND relation = 'matches'::regclass";
            assertThat(Databases.number(url, waiting)).isZero();
        }
    }

    @Test
    void everyTableCanBeReplicatedLogically() throws SQLException {
        try (Store store = Store.open(url, null)) {
            Databases.execute(url, "CREATE PUBLICATION tables_of_one_test FOR TABLE matches, journal, pulse, outages");

            StoredOutages outages = new StoredOutages(store);
            outages.beat(1000, 15, 0);

            assertThat(outages.beat(2000, 15, 0)).hasSize(1);
            assertThat(outages.deleteBefore(3000)).isOne();
        }
    }

    @Test
    void aNewDatabaseThatIsNotUtf8IsRefusedButAnOldOneOpens() throws Exception {
        Databases.execute(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
        String latin = url.replace("/postgres?", "/latin?").replaceFirst("&currentSchema=.*", "");

        assertThatThrownBy(() -> Store.open(latin, null))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("LATIN1", "UTF-8");

        Databases.execute(
                latin,
                Files.readString(Databases.SCHEMA_1.resolve("postgresql.sql")).replaceAll("[^\\p{ASCII}]", "é"));
        try (Store store = Store.open(latin, null)) {
            Entry created = new Entry.Created(
                    new Terms("g", 1, Map.of(), List.of()),
                    new Pace(0, 0, 0, false, 0),
                    Admission.NONE,
                    List.of(new Occupant("李雷", null, "hash")),
                    0);
            Store.await(store.append(
                    new Append(Head.unstored("a"), List.of(created), Metadata.NONE, OptionalLong.empty(), 1)));

            assertThat(store.read("a", null).orElseThrow().state().seating().seats())
                    .map(Occupant::name)
                    .containsExactly("李雷");
        }
    }
}

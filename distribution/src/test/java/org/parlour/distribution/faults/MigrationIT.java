package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;

/** A server is killed half way through migrating a database of 1.0.0's. */
class MigrationIT extends ServerFixture {
    private static final int STEPS = 100_000;

    @Test
    void onSqliteNothingIsLost() throws Exception {
        File log = folder.resolve("parlour.db-wal").toFile();
        killWhen(() -> log.length() > 1 << 20);
    }

    @Soak
    void norOnPostgresql() throws Exception {
        database = Database.postgresql();
        killWhen(database::isWritingJournals);
    }

    private void killWhen(Callable<Boolean> migrating) throws Exception {
        database.fillAsSchema1(folder.resolve("parlour.db"), STEPS);
        long steps = database.schema1Steps();
        Server first = launch();

        await().pollInterval(Duration.ofMillis(5)).until(migrating);
        first.kill();

        assertThat(database.schema1Steps()).isEqualTo(steps);
        assertThat(serve().get("/api/matches/longest/record", null).ok().get("steps"))
                .hasSize(STEPS);
        assertThat(database.allSteps()).isEqualTo(steps);
    }
}

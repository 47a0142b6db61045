package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.engine.Step;
import org.parlour.engine.text.InputException;

@ParameterizedClass
@EnumSource(Databases.class)
class StoreTest {
    private static final String NAME = "李'); DROP TABLE steps;-- 🎲";
    private static final Terms TERMS = new Terms("tally", 2, Map.of("motto", "a\0b"), List.of("4"), 30, true, -7);
    private static final List<Chair> CHAIRS = List.of(new Chair(NAME, null, "hash"), new Chair("Bot 1", "mcts", null));
    private static final OptionalLong NEVER = OptionalLong.empty();

    private final Databases kind;
    private final List<Store> stores = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private String url;

    StoreTest(Databases kind) {
        this.kind = kind;
    }

    @BeforeEach
    void makeDatabase(@TempDir Path folder) throws Exception {
        url = kind.fresh(folder);
    }

    @AfterEach
    void close() {
        stores.forEach(Store::close);
        threads.shutdownNow();
    }

    @Test
    void whatIsStoredComesBackTheSame() {
        Store store = open();
        Row first = store.create(Row.fresh("a", TERMS, CHAIRS, 1, -3, Standing.LIVE, 5), List.of(played("one")), NEVER)
                .join();
        Change second = step(first, "two");
        assertThat(store.commit(second).join()).isTrue();
        Row third = second.after().seated(List.of(new Chair(NAME, "random", "hash"), CHAIRS.get(1)), 9);
        assertThat(store.commit(new Change(second.after(), third, null, NEVER, 9))
                        .join())
                .isTrue();

        Store later = open();
        assertThat(later.find("a", first)).contains(third);
        assertThat(later.steps(third, 0)).containsExactly(played("one"), played("two"));
        assertThat(later.steps(third, 1)).containsExactly(played("two"));
        assertThat(later.steps(first, 0)).containsExactly(played("one"));
        assertThat(later.news(List.of("a", "b"))).containsExactly(new News("a", 3, 2));
        assertThat(later.find("b", null)).isEmpty();
    }

    @Test
    void ofManyWritersToOneVersionExactlyOneWins() throws Exception {
        List<Store> two = List.of(open(), open());
        Row row = create(two.get(0), "a", NEVER);
        for (int round = 0; round < 10; round++) {
            Row before = row;
            List<Boolean> won = atOnce(
                    8,
                    writer -> () -> two.get(writer % 2)
                            .commit(step(before, "move " + writer))
                            .join());

            row = two.get(1).find("a", null).orElseThrow();
            assertThat(won).containsOnlyOnce(true);
            assertThat(two.get(0).steps(row, round)).containsExactly(played("move " + won.indexOf(true)));
        }
    }

    @Test
    void writesThatWaitTogetherShareACommit() throws Exception {
        Store store = open();
        List<Row> rows = IntStream.range(0, 20)
                .mapToObj(index -> create(store, "m" + index, NEVER))
                .toList();
        Database database = Database.at(url, null);
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(database.source());
        pool.setMaximumPoolSize(1);
        Committer committer = new Committer(database, pool);

        try (committer) {
            // These all come while one commit is under way.
            committer
                    .commit(connection -> rows.stream()
                            .map(row -> committer.commit(step(row, "go")))
                            .toList())
                    .join()
                    .forEach(CompletableFuture::join);
        }

        assertThat(store.news(rows.stream().map(Row::id).toList()))
                .extracting(News::step)
                .hasSize(20)
                .containsOnly(1);
        assertThat(committer.commits()).isEqualTo(2);
    }

    @Test
    void aWriteThatFailsHalfWayLeavesNothingAndTheNextWorks() throws Exception {
        Store store = open();
        Row row = create(store, "a", NEVER);
        Databases.execute(url, "ALTER TABLE steps RENAME TO away");
        assertThatThrownBy(() -> Store.await(store.commit(step(row, "lost")))).isInstanceOf(StoreException.class);
        Databases.execute(url, "ALTER TABLE away RENAME TO steps");

        assertThat(store.find("a", null)).contains(row);
        assertThat(store.commit(step(row, "kept")).join()).isTrue();
    }

    @Test
    void serversThatStartTogetherMigrateOnce() throws Exception {
        atOnce(4, server -> this::open);

        try (Connection connection = DriverManager.getConnection(url)) {
            assertThat(Sql.query(connection, "SELECT version FROM schema_version", row -> row.getInt(1)))
                    .containsExactly(1);
            assertThat(Sql.query(connection, "SELECT beat_at FROM pulse", row -> row.getInt(1)))
                    .hasSize(1);
        }
    }

    @Test
    void aNewerSchemaIsRefused() throws Exception {
        open();
        Databases.execute(url, "INSERT INTO schema_version VALUES (99)");

        assertThatThrownBy(this::open).isInstanceOf(InputException.class).hasMessageContaining("has schema 99");
    }

    @Test
    void theLongestOverdueComesFirst() {
        Store store = open();
        create(store, "never", NEVER);
        create(store, "later", OptionalLong.of(101));
        create(store, "now", OptionalLong.of(100));
        create(store, "long ago", OptionalLong.of(1));

        assertThat(store.overdue(100)).containsExactly("long ago", "now");
    }

    @Test
    void onlyAGapInEveryServersBeatsIsAnOutage() {
        Store one = open();
        Store other = open();
        assertThat(one.beat(1000, 15, 0)).isEmpty();
        assertThat(other.beat(1010, 15, 0)).isEmpty();
        assertThat(one.beat(1020, 15, 0)).isEmpty();

        assertThat(other.beat(1050, 15, 0)).containsExactly(new Outage(1020, 1050));
        assertThat(one.beat(1049, 15, 0)).containsExactly(new Outage(1020, 1050));
        assertThat(one.beat(1060, 15, 1050)).isEmpty();
    }

    @Test
    void retentionDeletesOldMatchesWithTheirSteps() {
        Store store = open();
        Row old = store.create(Row.fresh("old", TERMS, CHAIRS, 1, -3, Standing.OVER, 5), List.of(played("one")), NEVER)
                .join();
        create(store, "timed", OptionalLong.of(500));
        store.commit(step(create(store, "played lately", NEVER), "one")).join();

        assertThat(store.deleteUnchangedSince(50)).isEqualTo(1);
        assertThat(store.steps(old, 0)).isEmpty();
        assertThat(store.news(List.of("old", "timed", "played lately")))
                .extracting(News::id)
                .containsOnly("timed", "played lately");
    }

    private Store open() {
        Store store = Store.open(url, null);
        stores.add(store);
        return store;
    }

    private <T> List<T> atOnce(int count, IntFunction<Callable<T>> job) throws Exception {
        List<T> results = new ArrayList<>();
        for (Future<T> result :
                threads.invokeAll(IntStream.range(0, count).mapToObj(job).toList())) {
            results.add(result.get());
        }
        return results;
    }

    private static Row create(Store store, String id, OptionalLong due) {
        return store.create(Row.fresh(id, TERMS, CHAIRS, 0, -3, Standing.LIVE, 5), List.of(), due)
                .join();
    }

    private static Change step(Row row, String move) {
        return new Change(row, row.stepped(Long.MIN_VALUE, false, 1), played(move), NEVER, 77);
    }

    private static Played played(String move) {
        return new Played(new Step(NAME, move, List.of("6", "\"x\""), Step.By.TIMEOUT), 77);
    }
}

package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Outage;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Terms;
import org.parlour.engine.text.InputException;

@ParameterizedClass
@EnumSource(Databases.class)
class StoreTest {
    private static final String NAME = "李'); DROP TABLE steps;-- 🎲";
    private static final Entry.Created CREATED = new Entry.Created(
            new Terms("tally", 2, Map.of("motto", "a\0b"), List.of("4")),
            new Pace(30, 0, 0, true, -7),
            Admission.NONE,
            List.of(new Occupant(NAME, null, "hash"), new Occupant("Bot 1", "mcts", null)),
            -3);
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
    void whatIsStoredComesBackTheSameAndAKnownMatchIsBroughtUpToDate() {
        Store store = open();
        Head first = append(store, step(create(store, "a", NEVER), "one"));
        Store later = open();
        StoredMatch known = later.read("a", null).orElseThrow();
        assertThat(known.head()).isEqualTo(first);
        assertThat(later.read("a", known)).containsSame(known);

        Occupant bot = new Occupant(NAME, "random", "hash");
        Head last = append(
                store, new Append(first, List.of(played("two"), new Entry.Seated(0, bot)), Metadata.NONE, NEVER, 9));

        StoredMatch current = later.read("a", known).orElseThrow();
        assertThat(current).isEqualTo(new StoredMatch(last, known.state()));
        assertThat(last.version()).isEqualTo(4);
        assertThat(current.state().terms()).isEqualTo(CREATED.terms());
        assertThat(current.state().seating().seats())
                .containsExactly(bot, CREATED.seats().get(1));
        assertThat(current.state().steps())
                .containsExactly(played("one").step(), played("two").step());
        assertThat(versions(later, "a", "b")).isEqualTo(Map.of("a", 4L));
        assertThat(later.read("b", null)).isEmpty();
    }

    @Test
    void ofManyWritersToOneVersionExactlyOneWins() throws Exception {
        List<Store> two = List.of(open(), open());
        Head head = create(two.get(0), "a", NEVER);

        for (int round = 0; round < 10; round++) {
            Head before = head;
            List<Boolean> won = atOnce(
                    8,
                    writer -> () -> two.get(writer % 2)
                            .append(step(before, "move " + writer))
                            .join()
                            .isPresent());
            StoredMatch match = two.get(1).read("a", null).orElseThrow();
            head = match.head();

            assertThat(won).containsOnlyOnce(true);
            assertThat(match.state().steps())
                    .hasSize(round + 1)
                    .endsWith(played("move " + won.indexOf(true)).step());
        }
    }

    @Test
    void writesThatWaitTogetherShareACommit() {
        Store store = open();
        List<Append> appends = IntStream.range(0, 20)
                .mapToObj(index -> step(create(store, "m" + index, NEVER), "go"))
                .toList();
        Committer committer = committer();

        assertThat(commitTogether(committer, appends)).noneMatch(CompletableFuture::isCompletedExceptionally);

        assertThat(versions(
                                store,
                                appends.stream()
                                        .map(append -> append.head().id())
                                        .toArray(String[]::new))
                        .values())
                .hasSize(20)
                .containsOnly(2L);
        assertThat(committer.commits()).isEqualTo(2);
    }

    @Test
    void aBadWriteFailsAloneThoughOthersShareItsCommit() {
        Store store = open();
        Append withNull = new Append(Head.unstored("c"), List.of(CREATED), new Metadata(null, "", 0), NEVER, 5);
        List<Append> appends =
                List.of(step(create(store, "a", NEVER), "go"), withNull, step(create(store, "b", NEVER), "go"));

        assertThat(commitTogether(committer(), appends))
                .map(CompletableFuture::isCompletedExceptionally)
                .containsExactly(false, true, false);

        assertThat(versions(store, "a", "b")).isEqualTo(Map.of("a", 2L, "b", 2L));
    }

    @Test
    void aSecondMatchWithTheSameIdLosesAndSoDoesAWriterWhoMissedAVisit() {
        Store store = open();
        Head first = create(store, "a", NEVER);
        append(store, new Append(first, List.of(), new Metadata("7", "", 0), NEVER, 6));

        assertThat(Store.await(store.append(new Append(Head.unstored("a"), List.of(CREATED), Metadata.NONE, NEVER, 5))))
                .isEmpty();
        assertThat(Store.await(store.append(step(first, "go")))).isEmpty();
    }

    @Test
    void aWriteThatFailsHalfWayLeavesNothingAndTheNextWorks() throws Exception {
        Store store = open();
        Head head = create(store, "a", NEVER);
        Databases.execute(url, "ALTER TABLE journal RENAME TO away");

        assertThatThrownBy(() -> append(store, step(head, "lost"))).isInstanceOf(StoreException.class);

        Databases.execute(url, "ALTER TABLE away RENAME TO journal");
        assertThat(store.read("a", null).map(StoredMatch::head)).contains(head);
        assertThat(append(store, step(head, "kept")).version()).isEqualTo(2);
    }

    @Test
    void serversThatStartTogetherMigrateOnce() throws Exception {
        atOnce(4, server -> this::open);

        try (Connection connection = DriverManager.getConnection(url)) {
            assertThat(Sql.query(connection, "SELECT version FROM schema_version", row -> row.getInt(1)))
                    .containsExactly(1, 2, 3, 4);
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

        assertThat(new OverdueMatches(store).nextPage(100)).containsExactly("long ago", "now");
    }

    @Test
    void overdueMatchesComeRoundPageByPageThoughTheyAreDueTogether() {
        Store store = open();
        List<String> ids = IntStream.rangeClosed(0, OverdueMatches.PAGE_SIZE)
                .mapToObj(index -> "m" + index)
                .toList();
        ids.stream()
                .map(id -> store.append(
                        new Append(Head.unstored(id), List.of(CREATED), Metadata.NONE, OptionalLong.of(1), 5)))
                .toList()
                .forEach(Store::await);
        OverdueMatches overdue = new OverdueMatches(store);

        List<String> first = overdue.nextPage(100);

        assertThat(first).isEqualTo(ids.subList(0, OverdueMatches.PAGE_SIZE));
        assertThat(overdue.nextPage(100)).containsExactly(ids.get(OverdueMatches.PAGE_SIZE));
        assertThat(overdue.nextPage(100)).isEqualTo(first);
    }

    @Test
    void onlyAGapInEveryServersBeatsIsAnOutage() {
        StoredOutages one = new StoredOutages(open());
        StoredOutages other = new StoredOutages(open());
        assertThat(one.beat(1000, 15, 0)).isEmpty();
        assertThat(other.beat(1010, 15, 0)).isEmpty();
        assertThat(one.beat(1020, 15, 0)).isEmpty();

        assertThat(other.beat(1050, 15, 0)).containsExactly(new Outage(1020, 1050));
        assertThat(one.beat(1049, 15, 0)).containsExactly(new Outage(1020, 1050));
        assertThat(one.beat(1060, 15, 1050)).isEmpty();
    }

    @Test
    void retentionDeletesOldMatchesWithTheirJournals() throws SQLException {
        Store store = open();
        Head old = create(store, "old", NEVER);
        create(store, "timed", OptionalLong.of(500));
        append(store, step(create(store, "played lately", NEVER), "one"));

        assertThat(new OldMatches(store).deleteUnchangedSince(50)).isEqualTo(1);

        assertThat(Databases.number(url, "SELECT COUNT(*) FROM journal WHERE match_number = " + old.number()))
                .isZero();
        assertThat(versions(store, "old", "timed", "played lately")).containsOnlyKeys("timed", "played lately");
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

    private Committer committer() {
        Database database = Database.at(url, null);
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(database.source());
        pool.setMaximumPoolSize(1);
        return new Committer(database, pool);
    }

    /** They all come while one commit is under way. The committer is closed afterwards. */
    private static List<CompletableFuture<Optional<Head>>> commitTogether(Committer committer, List<Append> appends) {
        try (committer) {
            var results = committer
                    .commit(connection ->
                            appends.stream().map(committer::commit).toList())
                    .join();
            results.forEach(
                    result -> result.exceptionally(failure -> Optional.empty()).join());
            return results;
        }
    }

    private static Map<String, Long> versions(Store store, String... ids) {
        Map<String, Long> versions = new HashMap<>();
        store.versions(List.of(ids), versions::put);
        return versions;
    }

    private static Head create(Store store, String id, OptionalLong due) {
        return append(store, new Append(Head.unstored(id), List.of(CREATED), Metadata.NONE, due, 5));
    }

    private static Head append(Store store, Append append) {
        return Store.await(store.append(append)).orElseThrow();
    }

    private static Append step(Head head, String move) {
        return new Append(head, List.of(played(move)), Metadata.NONE, NEVER, 77);
    }

    private static Entry.Played played(String move) {
        return new Entry.Played(new Step(NAME, move, List.of("6", "\"x\""), Step.By.TIMEOUT), Long.MIN_VALUE, 0);
    }
}

package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.server.Client.texts;
import static org.parlour.server.TestServers.metric;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.engine.text.InputException;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Tally.Flaw;
import org.parlour.server.games.Whispers;
import org.parlour.server.store.Databases;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Databases that 1.0.0 made, with a match of every kind, and the replies that it gave. */
@ParameterizedClass
@EnumSource(Databases.class)
class MigrationTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Databases kind;
    private JsonNode matches;
    private long stoppedAt;

    MigrationTest(Databases kind) {
        this.kind = kind;
    }

    @BeforeEach
    void restore() throws Exception {
        servers.database = kind.ofSchema1(servers.folder);
        JsonNode kept = JsonMapper.shared()
                .readTree(Databases.SCHEMA_1.resolve(kind.name().toLowerCase(Locale.ROOT) + ".json"));
        matches = kept.required("matches");
        stoppedAt = kept.required("stoppedAt").longValue();
    }

    @Test
    void everySeatSeesWhatItSawAndARetriedMovePlaysNothing() {
        Client server = servers.start();

        matches.forEachEntry((name, match) -> {
            // The first look sets a bot that is due going.
            boolean moving = name.equals("botDue");
            for (int seat = 0; seat < (moving ? 1 : match.path("replies").size()); seat++) {
                ObjectNode then = (ObjectNode) match.path("replies").get(seat).deepCopy();
                JsonNode now = guest(server, name, seat).get("?glance=true").expect(200);
                assertThat(now.path("version").asLong())
                        .isGreaterThanOrEqualTo(then.path("version").asLong());
                then.remove(List.of("version", "millisLeft"));
                // Seats have gained these.
                now.path("seats").forEach(each -> ((ObjectNode) each).remove(List.of("absent", "state")));
                if (name.equals("finishedAndMissing")) {
                    then.put("status", "over").remove("notice");
                }
                // A restart tries faulty rules again.
                if (!name.equals("faulty")) {
                    then.forEachEntry((field, value) ->
                            assertThat(now.get(field)).as(name + " " + field).isEqualTo(value));
                }
            }
            if (match.has("record")) {
                JsonNode record = guest(server, name, 0).get("/record").expect(200);
                assertThat(Client.withoutChecks(record)).isEqualTo(match.get("record"));
                // Schema 1 kept one digest, which must not pass for every step's.
                if (!name.equals("finishedAndMissing")) {
                    server.postRaw("/api/records", record.toString()).expect(201);
                }
            }
            JsonNode last = match.path("lastMove");
            if (last.isObject()
                    && !moving
                    && match.at("/replies/0/game").asString().matches("tally|whispers")) {
                JsonNode repeated = guest(server, name, last.path("seat").asInt())
                        .move(
                                last.path("decision").asString(),
                                last.path("move").asString())
                        .expect(200);
                assertThat(repeated.get("step")).as(name).isEqualTo(match.at("/replies/0/step"));
            }
        });
    }

    @Test
    void everyMatchGoesOnWithTheDecisionsThatItsClientsHold() {
        servers.install(new Tally(), new Whispers(), new Tally("gone", Flaw.NONE, 1));
        Client server = servers.start();

        for (String name : List.of("timed", "timedAcrossOutage", "paused", "handedToBot", "simultaneous", "uploaded")) {
            JsonNode replies = matches.get(name).get("replies");
            int seat = IntStream.range(0, replies.size())
                    .filter(index -> replies.get(index).hasNonNull("decision"))
                    .findFirst()
                    .orElseThrow();
            JsonNode then = replies.get(seat);
            JsonNode after = guest(server, name, seat)
                    .move(then.path("decision").asString(), then.at("/legal/0").asString())
                    .expect(200);
            assertThat(after.path("step").asInt())
                    .as(name)
                    .isEqualTo(then.path("step").asInt() + 1);
        }
        guest(server, "waiting", 0).post("/seats", "{'name': 'Dee'}").expect(201);
        assertThat(texts(guest(server, "waiting", 0).play("add"))).endsWith("Ann adds 1");
        assertThat(texts(guest(server, "missing", 0).play("add"))).isNotEmpty();
        assertThat(texts(guest(server, "faulty", 1).play("add"))).endsWith("Bob adds 1");
        assertThat(guest(server, "finishedAndMissing", 0).look().path("outcome"))
                .hasSize(2);
        servers.passUntil(() -> guest(server, "botDue", 0).step() == 2);
        assertThat(server.create(TestServers.PAIR)
                        .get(0)
                        .play("add")
                        .path("step")
                        .asInt())
                .isOne();
    }

    @Test
    void timersStoodStillSinceTheLastBeatAndAPausedOneStaysPaused() {
        Client server = servers.start();

        for (String name : List.of("timed", "timedAcrossOutage")) {
            JsonNode match = matches.get(name);
            long left = match.at("/replies/0/millisLeft").asLong()
                    + match.path("repliesAt").asLong()
                    - stoppedAt;
            assertThat(guest(server, name, 0).look().path("millisLeft").asLong())
                    .isCloseTo(left, Offset.offset(1000L));
        }
        servers.time.pass(Duration.ofSeconds(10));
        servers.passUntil(() -> metric(server, "steps_total") > 0);
        assertThat(guest(server, "paused", 0).get("?glance=true").expect(200).get("step"))
                .isEqualTo(matches.at("/paused/replies/0/step"));
    }

    @Test
    void aMigrationThatStopsAtItsLastStatementsHasChangedNothing() throws Exception {
        Databases.execute(servers.database, "CREATE TABLE old_pulse (obstacle INTEGER)");
        assertThatThrownBy(servers::start).isInstanceOf(InputException.class).hasMessageContaining("old_pulse");

        Databases.execute(servers.database, "DROP TABLE old_pulse");

        everySeatSeesWhatItSawAndARetriedMovePlaysNothing();
    }

    private Guest guest(Client server, String name, int seat) {
        Guest spectator = new Guest(server, matches.get(name).path("id").asString());
        JsonNode token = matches.get(name).path("tokens").get(seat);
        return token.isNull() ? spectator : spectator.holding(token.asString());
    }
}

package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;

class PinsTest {
    private static final String PIN = "Tea for 两个";
    private static final String MATCH =
            "{'game': 'tally', 'seats': [{'name': 'Ann Lee', 'pin': '" + PIN + "'}, {'name': 'Bob'}]}";

    @RegisterExtension
    final TestServers servers = new TestServers();

    @Test
    void aPinGivesOneMoreTokenForItsOwnSeatAndTheLogSaysSo() throws IOException {
        Client server = servers.start();
        List<Guest> seats = server.create(MATCH);
        Guest ann = seats.get(0);

        Guest again = recovered(ann, " ann  LEE", " Ｔea for 两个 ");

        assertThat(Client.texts(again.play("add"))).contains("Ann Lee adds 1");
        assertThat(ann.look().path("you").asString()).isEqualTo("Ann Lee");
        assertThat(Client.texts(seats.get(1).get("?since=-1").expect(200)))
                .containsOnlyOnce("Ann Lee's seat was opened on a new device, with its pin");
        assertThat(ann.look().has("hasPin")).isTrue();
        assertThat(seats.get(1).look().toString()).doesNotContain("hasPin", "pbkdf2");
        recover(ann, "Ann Lee", PIN.toLowerCase(Locale.ROOT)).refusal(403, "forbidden");
        assertThat(recover(ann, "Bob", PIN).refusal(403, "forbidden")).contains("no pin");
        recover(ann, "Nobody", PIN).refusal(403, "forbidden");
        assertThat(again.at(servers.restartAfter(Duration.ofSeconds(1)))
                        .look()
                        .path("you")
                        .asString())
                .isEqualTo("Ann Lee");
        servers.stop();
        assertThat(Files.readString(Path.of(servers.database), StandardCharsets.ISO_8859_1))
                .contains("pbkdf2")
                .doesNotContain("Tea for");
    }

    @Test
    void fiveWrongOnesAnHourAreCountedAcrossServersAndRestartsHoweverManyComeAtOnce() {
        Guest ann = servers.start().create(MATCH).get(0);
        List<Guest> doors = List.of(ann, ann.at(servers.start()));

        List<CompletableFuture<Integer>> guesses = IntStream.range(0, 12)
                .mapToObj(guess -> CompletableFuture.supplyAsync(
                        () -> recover(doors.get(guess % 2), "Ann Lee", "" + guess)
                                .status(),
                        job -> new Thread(job).start()))
                .toList();

        assertThat(guesses)
                .map(CompletableFuture::join)
                .containsOnly(403, 429)
                .filteredOn(status -> status == 403)
                .hasSize(5);
        recover(ann.at(servers.restartAfter(Duration.ofMinutes(59))), "Ann Lee", PIN)
                .refusal(429, "many");
        recovered(ann.at(servers.restartAfter(Duration.ofMinutes(2))), "Ann Lee", PIN);
    }

    @Test
    void afterTwentyWithItsRematchesThePinWorksNoMoreUntilAnotherIsSet() {
        Guest ann = servers.start().create(MATCH).get(0);
        ann.post("/resign", "{}").expect(200);
        Guest next = rematchOf(ann);

        Client server = ann.client();
        for (int guess = 0; guess < 20; guess++) {
            recover((guess % 2 == 0 ? next : ann).at(server), "Ann Lee", "x").refusal(403, "forbidden");
            server = guess % 5 == 4 ? servers.restartAfter(Duration.ofHours(2)) : server;
        }

        recover(ann.at(server), "Ann Lee", PIN).refusal(403, "forbidden");
        recover(next.at(server), "Ann Lee", PIN).refusal(403, "forbidden");
        assertThat(next.at(server).look().has("hasPin")).isFalse();
        next.at(server).post("/pin", "{'pin': 'another one'}").expect(200);
        recovered(next.at(server), "Ann Lee", "another one");
    }

    @Test
    void aRecoveredTokenGoesOnToTheRematchUnlessThatHasAnotherPin() {
        Guest ann = servers.start().create(MATCH).get(0);
        Guest before = recovered(ann, "Ann Lee", PIN);
        ann.post("/resign", "{}").expect(200);
        Guest next = rematchOf(before);
        assertThat(rematchOf(recovered(ann, "Ann Lee", PIN)).look().path("you").asString())
                .isEqualTo("Ann Lee");

        next.post("/pin", "{'pin': 'a better one'}").expect(200);

        Guest thief = recovered(ann, "Ann Lee", PIN);
        thief.post("/rematch", "{}").refusal(403, "forbidden");
        new Guest(thief.client(), next.id()).get("").refusal(403, "forbidden");
    }

    @Test
    void anotherPinRevokesTheTokensOfTheOldOneExceptTheAskersAlsoInTheRematch() {
        Guest ann = servers.start().create(MATCH).get(0);
        Guest phone = recovered(ann, "Ann Lee", PIN);
        Guest stranger = recovered(ann, "Ann Lee", PIN);
        ann.post("/resign", "{}").expect(200);
        Guest next = rematchOf(ann);

        phone.post("/pin", "{'pin': 'a better one'}").expect(200);

        Client server = servers.restartAfter(Duration.ofSeconds(1));
        for (String id : List.of(ann.id(), next.id())) {
            assertThat(List.of(ann, phone, stranger))
                    .map(device ->
                            new Guest(device.client(), id).at(server).get("").status())
                    .containsExactly(200, 200, 403);
        }
    }

    @Test
    void theSamePinAgainRevokesNothingWhetherItComesAloneOrWithARepeatedJoin() {
        Guest host = servers.start()
                .create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}]}")
                .get(0);
        String token = "0123456789012345678901";
        String join = "{'name': 'Bob', 'token': '" + token + "', 'pin': ";
        host.post("/seats", join + "'secret'}").expect(201);
        Guest tablet = recovered(host, "Bob", "secret");

        host.holding(token).post("/pin", "{'pin': ' secret '}").expect(200);
        host.post("/seats", join + "'secret'}").expect(201);
        assertThat(tablet.look().path("you").asString()).isEqualTo("Bob");

        host.post("/seats", join + "'another'}").expect(201);
        tablet.get("").refusal(403, "forbidden");
        recovered(host, "Bob", "another");
    }

    @ParameterizedTest
    @CsvSource({PIN + ", 200", "another one, 403"})
    void aPinThatWasGuessedAtTooOftenStillCountsAsTheOldOneAlsoInALaterRematch(String pin, int status) {
        Guest ann = servers.start().create(MATCH).get(0);
        Guest tablet = recovered(ann, "Ann Lee", PIN);
        Client server = ann.client();
        for (int guess = 0; guess < 20; guess++) {
            recover(ann.at(server), "Ann Lee", "x").refusal(403, "forbidden");
            server = guess % 5 == 4 ? servers.restartAfter(Duration.ofHours(2)) : server;
        }
        ann.at(server).post("/resign", "{}").expect(200);
        Guest next = rematchOf(ann.at(server));
        assertThat(next.look().has("hasPin")).isFalse();

        next.post("/pin", "{'pin': '" + pin + "'}").expect(200);

        assertThat(new Guest(tablet.client(), next.id()).at(server).get("").status())
                .isEqualTo(status);
    }

    @Test
    void aFreedSeatKeepsNoPinOrTokenEvenIfTheSamePersonSitsDownAgain() {
        Guest host = servers.start()
                .create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}, {}]}")
                .get(0);
        String join = "{'name': 'Bob', 'token': '0123456789012345678901'";
        host.post("/seats", join + ", 'pin': 'secret'}").expect(201);
        Guest tablet = recovered(host, "Bob", "secret");

        host.post("/room", "{'action': 'free', 'player': 'Bob'}").expect(200);
        host.post("/seats", join + "}").expect(201);

        tablet.get("").refusal(403, "forbidden");
        recover(host, "Bob", "secret").refusal(403, "forbidden");
    }

    @Test
    void aPinFollowsItsPersonWhenTheSeatsAreDrawn() {
        Client server = servers.start();
        Guest any = server.create(
                        "{'game': 'tally', 'lot': true, 'seats': [{'name': 'A', 'pin': 'aaaaaa'}, {'name': 'B'}, {'name': 'C', 'pin': 'cccccc'}, {'name': 'D'}]}")
                .get(0);

        assertThat(any.look().path("players").toString()).isNotEqualTo("[\"A\",\"B\",\"C\",\"D\"]");
        assertThat(recovered(any, "C", "cccccc").look().path("you").asString()).isEqualTo("C");
    }

    @Test
    void aBadPinIsRefusedAndTakesNoSeat() {
        Client server = servers.start();
        Guest host = server.create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}]}")
                .get(0);

        assertThat(host.post("/seats", "{'name': 'Bob', 'pin': ' 12345 '}").refusal(400, "malformed"))
                .contains("6");
        assertThat(host.post("/seats", "{'name': 'Bob', 'pin': '" + "x".repeat(65) + "'}")
                        .refusal(413, "large"))
                .contains("64");
        host.post("/seats", "{'name': 'Bob', 'pin': ['secret']}").refusal(400, "malformed");
        server.post("/api/matches", "{'game': 'tally', 'seats': [{'bot': 'random', 'pin': 'secret'}]}")
                .refusal(400, "malformed");
        host.spectator().post("/pin", "{'pin': 'secret'}").refusal(401, "unauthorized");
        host.holding("wrong").post("/pin", "{'pin': 'secret'}").refusal(403, "forbidden");

        assertThat(host.status()).isEqualTo("waiting");
        host.post("/seats", "{'name': 'Bob', 'pin': '" + "🂡".repeat(64) + "'}").expect(201);
    }

    private static Guest rematchOf(Guest player) {
        return new Guest(
                player.client(),
                player.post("/rematch", "{}").expect(200).path("id").asString());
    }

    private static Answer recover(Guest at, String name, String pin) {
        return at.spectator().post("/recover", "{'name': '" + name + "', 'pin': '" + pin + "'}");
    }

    private static Guest recovered(Guest at, String name, String pin) {
        return at.holding(recover(at, name, pin).expect(201).path("token").asString());
    }
}

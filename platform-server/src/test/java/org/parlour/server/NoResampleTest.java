package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.SecretWords;

/** A game that declares secrets and does not override {@code resample}. */
class NoResampleTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private Client server;

    @BeforeEach
    void start() {
        servers.install(new SecretWords(false, false));
        server = servers.start();
    }

    @Test
    void aSearchIsRefusedWithTheCureAndRandomIsNot() {
        String request = "{'game': 'words', 'seats': [{'name': 'Ann'}, {'bot': '%s'}]}";

        assertThat(server.post("/api/matches", request.formatted("normal")).refusal(422, "setup"))
                .contains("The bot normal would see every secret of words", "Choose the bot random");
        server.post("/api/matches", request.formatted("random")).expect(201);
    }

    @Test
    void aSeatThatResignedIsStillPlayed() {
        List<Guest> guests =
                server.create("{'game': 'words', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}, {'name': 'Cy'}]}");

        guests.get(0).post("/resign", "{}").expect(200);

        servers.passUntil(() -> guests.get(1).step() == 2);
    }
}

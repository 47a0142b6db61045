package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Guest;
import tools.jackson.databind.JsonNode;

class ReviewsTest {
    private static final String MATCH =
            "{'game': 'tally', 'private': false, 'options': {'goal': '2'}, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}";

    @RegisterExtension
    final TestServers servers = new TestServers();

    @Test
    void thereIsNoneBeforeTheEnd() {
        Guest ann = servers.start().create(MATCH).get(0);
        ann.play("add");

        assertThat(ann.post("/review", "{}").refusal(403, "forbidden")).contains("over");
    }

    @Test
    void itIsMadeOnceForEveryServerAndLanguageAndOutlastsARestart() {
        List<Guest> seats = servers.start().create(MATCH);
        Guest ann = seats.get(0);
        Guest elsewhere = ann.at(servers.start());
        ann.play("add");
        seats.get(1).play("add");

        assertThat(ann.post("/review", "{}").expect(200).path("progress").asDouble())
                .isLessThan(1);
        JsonNode review = await().atMost(Duration.ofMinutes(1))
                .until(() -> elsewhere.post("/review", "{}").expect(200), answer -> answer.has("chances"));

        assertThat(review.path("chances")).hasSize(3);
        assertThat(review.at("/chances/2").toString()).isEqualTo("[0.0,1.0]");
        assertThat(review.path("mistakes")).singleElement().satisfies(mistake -> {
            assertThat(mistake.path("player").asString()).isEqualTo("Ann");
            assertThat(mistake.path("better").asString()).isEqualTo("roll");
        });
        assertThat(ann.post("/review?lang=zh", "{}").expect(200).path("chances"))
                .isEqualTo(review.path("chances"));
        assertThat(ann.at(servers.restartAfter(Duration.ofMinutes(5)))
                        .post("/review", "{}")
                        .expect(200))
                .isEqualTo(review);
    }
}

package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.IDN;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.text.InputException;

class CrossOriginTest {
    private static final String ALLOWED = "Access-Control-Allow-Origin";

    @RegisterExtension
    final TestServers servers = new TestServers();

    @Test
    void noOtherPageMayUseTheApiByDefault() {
        assertThat(allowed(servers.start(), "https://example.org", "/api/games"))
                .isEmpty();
    }

    @Test
    void anAllowedOriginMayUseTheApiAndNothingElse() {
        servers.more = options -> List.of(
                        " HTTPS://Example.org:443/games/index.html", "http://localhost:8000/", "https://桌游.example")
                .forEach(options::allowOrigin);
        Client client = servers.start();

        for (String origin :
                List.of("https://example.org", "http://localhost:8000", "https://" + IDN.toASCII("桌游.example"))) {
            assertThat(allowed(client, origin, "/api/games")).hasValue(origin);
        }
        assertThat(allowed(client, "https://example.org", "/api/matches/none"))
                .as("an error")
                .isPresent();
        assertThat(allowed(client, "https://example.org", "/metrics")).isEmpty();
        for (String other : List.of("http://example.org", "https://exampleXorg", "https://example.org.test", "null")) {
            assertThat(allowed(client, other, "/api/games")).as(other).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"*", "null", "example.org", "https://*.example.org", "file:///page.html", "https://a..b", ""})
    void whatIsNoOriginIsRefused(String url) {
        assertThatThrownBy(() -> new ServerOptions().allowOrigin(url))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not an origin");
    }

    private static Optional<String> allowed(Client client, String origin, String path) {
        return client.with("Origin", origin).get(path).response().headers().firstValue(ALLOWED);
    }
}

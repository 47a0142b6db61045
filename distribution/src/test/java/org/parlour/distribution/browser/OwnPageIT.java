package org.parlour.distribution.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;

/** The page in docs/http.md, served from an origin of its own. */
class OwnPageIT {
    @Test
    void thePageInTheManualPlaysAMatchIfItsOriginIsAllowed(@TempDir Path folder) throws IOException {
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        String origin = "http://127.0.0.1:" + site.getAddress().getPort();
        site.start();
        try (Server server = Server.launch(
                                Parlour.parlour(
                                        "serve", "--port", 0, "--db", folder.resolve("db"), "--allow-origin", origin),
                                folder.resolve("log"))
                        .ready();
                Browser browser = new Browser("en-GB", folder)) {
            byte[] page = page().replace(
                            "http://127.0.0.1:8080", server.address().toString())
                    .getBytes(UTF_8);
            site.createContext("/", exchange -> {
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
                exchange.close();
            });

            browser.open(origin);
            browser.click("Roll Dice");
            browser.await("two lines of the log", () -> browser.texts("#log li").size() == 2);
            assertThat(browser.texts("#log li").get(1)).startsWith("Bot 1 rolls");
            assertThat(browser.faults()).isEmpty();

            browser.open(origin.replace("127.0.0.1", "localhost"));
            browser.awaitText("#status", "Failed to fetch");
        } finally {
            site.stop(0);
        }
    }

    private static String page() throws IOException {
        String manual = Files.readString(Parlour.ROOT.resolve("docs/http.md"));
        int start = manual.indexOf("<!doctype html>");
        return manual.substring(start, manual.indexOf("```", start));
    }
}

package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Parlour;
import org.parlour.server.cluster.Programs;

/** The page, reached in the ways that real servers are. */
class HostingIT extends BrowserFixture {
    @Test
    void overPlainHttpByAnotherNameWhereThereIsNoClipboard() {
        playWithAGuestAt(server.address().replace("127.0.0.1", Chromium.OTHER_NAME));

        assertThat(browser.driver.executeScript("return isSecureContext")).isEqualTo(false);
    }

    @Test
    void behindTheManualsNginxWithTlsAndUnderAPath() throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Process openssl = new ProcessBuilder(
                        Programs.require("openssl").toString(),
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-subj",
                        "/CN=" + Chromium.OTHER_NAME,
                        "-keyout",
                        "privkey.pem",
                        "-out",
                        "fullchain.pem")
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(openssl.waitFor()).isZero();
        String manual = Files.readString(Parlour.ROOT.resolve("docs/operating.md"));
        Path conf = Files.writeString(
                folder.resolve("nginx.conf"),
                manual.replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1")
                        .replace("user www-data;", "pid nginx.pid; daemon off;")
                        .replace("http {", "http { access_log off;")
                        .replace("listen 443", "listen 127.0.0.1:" + port)
                        .replace("127.0.0.1:8080", server.client().address().getAuthority())
                        .replace("/etc/ssl/parlour", folder.toString()));
        Process nginx = new ProcessBuilder(
                        Programs.require(List.of(Path.of("/usr/sbin")), "nginx").toString(),
                        "-p",
                        folder.toString(),
                        "-e",
                        "error.log",
                        "-c",
                        conf.toString())
                .start();
        try {
            browser.await("nginx", () -> Files.exists(folder.resolve("nginx.pid")));
            playWithAGuestAt("https://" + Chromium.OTHER_NAME + ":" + port + "/games");

            assertThat(browser.driver.executeScript("return (await fetch('metrics')).json()"))
                    .asString()
                    .contains("unknown");
        } finally {
            nginx.destroy();
        }
    }

    @Test
    void aReloadWithAWarmCacheGetsTheUpgradedClient() throws IOException {
        Path source = Parlour.ROOT.resolve("platform-server/src/main/resources/META-INF/parlour-web");
        Path upgraded = folder.resolve("web");
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Files.copy(file, upgraded.resolve(source.relativize(file).toString()));
            }
        }
        Files.writeString(upgraded.resolve("js/text/en.js"), "en.tagline = 'Upgraded';", StandardOpenOption.APPEND);
        browser.open(server.address());
        browser.awaitText("h1", "Pull up a chair.");

        try {
            server.whileDown(() -> System.setProperty("parlour.web", upgraded.toString()));
            browser.driver.navigate().refresh();

            browser.awaitText("h1", "Upgraded");
        } finally {
            server.whileDown(() -> System.clearProperty("parlour.web"));
        }
    }

    private void playWithAGuestAt(String address) {
        browser.open(address + "/#/game/goose");
        MatchPage match = new SetupPage(browser).players("Ann").invite(1).start();
        assertThat(browser.find(".link input").getDomProperty("value")).startsWith(address);
        browser.find("[name=guest]").sendKeys("Bob\n");
        match.press("Roll Dice");
        browser.click("Table");
        browser.click("Offer a draw");
        browser.click("Agree");
        browser.awaitText("dialog h2", "It's a draw");
    }
}

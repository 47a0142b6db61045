package org.parlour.distribution.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.parlour.distribution.Client;
import org.parlour.server.cluster.Programs;

/** The browsers beside Chromium, each driven through its own WebDriver program. */
enum OtherEngine {
    FIREFOX,
    WEBKIT;

    Browser start() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder command = new ProcessBuilder(command(port))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("LANG", "en_GB.UTF-8");
        Process program = command.start();
        Runnable stop = () -> {
            program.descendants().forEach(ProcessHandle::destroy);
            program.destroy();
        };
        try {
            Awaitility.await()
                    .atMost(Client.TIMEOUT)
                    .ignoreExceptions()
                    .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
            return new Browser(
                    new RemoteWebDriver(
                            URI.create("http://127.0.0.1:" + port).toURL(),
                            new ImmutableCapabilities(capabilities()),
                            false),
                    stop);
        } catch (RuntimeException e) {
            stop.run();
            throw e;
        }
    }

    private List<String> command(int port) {
        return switch (this) {
            case FIREFOX -> List.of(Programs.require("geckodriver").toString(), "--port=" + port);
            case WEBKIT ->
                List.of(
                        Programs.require("xvfb-run").toString(),
                        "--auto-servernum",
                        Programs.require("WebKitWebDriver").toString(),
                        "--port=" + port);
        };
    }

    private Map<String, Object> capabilities() {
        return switch (this) {
            case FIREFOX ->
                Map.of(
                        "browserName",
                        "firefox",
                        "moz:firefoxOptions",
                        Map.of(
                                "binary",
                                Programs.require("firefox-esr", "firefox").toString(),
                                "args",
                                List.of("-headless")));
            case WEBKIT -> Map.of("browserName", "MiniBrowser");
        };
    }
}

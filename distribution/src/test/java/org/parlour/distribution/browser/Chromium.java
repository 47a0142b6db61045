package org.parlour.distribution.browser;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.parlour.server.cluster.Programs;

/**
 * Starts the installed Chromium, preferring its headless shell, which needs a third less processor time. Given both
 * programs' paths, Selenium downloads nothing and reports nothing.
 */
final class Chromium {
    /** The headless shell's script on Debian's PATH would leave the browser running when the driver ends it. */
    private static final List<Path> DEBIAN = List.of(Path.of("/usr/lib/chromium"));

    /** Another name for this machine, which to the browser is not localhost. */
    static final String OTHER_NAME = "parlour.test";

    private Chromium() {}

    static ChromeDriver start(String language, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require(DEBIAN, "chromium-headless-shell", "chromium", "chromium-browser")
                        .toFile())
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments(
                        "--accept-lang=" + language,
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP " + OTHER_NAME + " 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("intl.accept_languages", language));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setAcceptInsecureCerts(true);
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriver driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Programs.require("chromedriver").toFile())
                        .build(),
                options);
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        return driver;
    }
}

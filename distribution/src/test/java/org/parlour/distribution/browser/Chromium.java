package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts the installed Chromium. Given both programs' paths, Selenium downloads nothing and reports nothing. */
final class Chromium {
    private static final String MISSING = "The browser tests need chromium and chromedriver on the PATH";

    private Chromium() {}

    /** Skips the tests if there is none, but for CI, where that is a failure. */
    static void require() {
        boolean installed = browser().isPresent() && driver().isPresent();
        if ("true".equals(System.getenv("CI"))) {
            assertThat(installed).withFailMessage(MISSING).isTrue();
        } else if (!installed) {
            System.err.println(MISSING + ", and are skipped");
        }
        assumeTrue(installed, MISSING);
    }

    static ChromeDriver start(String language, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser().orElseThrow())
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--accept-lang=" + language)
                .setExperimentalOption(
                        "prefs",
                        Map.of("intl.accept_languages", language, "download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver().orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> browser() {
        return onPath("chromium").or(() -> onPath("chromium-browser"));
    }

    private static Optional<File> driver() {
        return onPath("chromedriver");
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}

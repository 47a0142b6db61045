package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests one server and one browser, and fails any test during which the page's script failed. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserFixture {
    Path folder;

    @AutoClose
    EmbeddedServer server;

    @AutoClose
    Browser browser;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        server = new EmbeddedServer(folder);
        browser = new Browser("en-GB", Files.createDirectory(folder.resolve("downloads")));
    }

    @BeforeEach
    void beANewVisitorAtADesktop() {
        browser.forget(server);
        browser.asDesktop();
    }

    @AfterEach
    void nothingWentWrongInThePage() {
        assertThat(browser.faults()).isEmpty();
    }

    SetupPage setUp(String game) {
        return SetupPage.of(game, server, browser);
    }
}

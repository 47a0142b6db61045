package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RemovedGameIT extends BrowserFixture {
    @Test
    void aFinishedMatchKeepsItsResultAndItsRecord() throws IOException {
        Path jar = server.install(Wagers.class);
        MatchPage match = setUp("wagers").players("Ann").click("Add a bot").start();
        browser.click("bet 1");
        browser.awaitText("dialog h2", "It's a draw");
        String path = match.path();

        Files.delete(jar);
        browser.await(
                "the game to go", () -> server.client().get(path, null).ok().hasNonNull("notice"));
        browser.driver.navigate().refresh();

        browser.awaitText("dialog h2", "It's a draw");
        assertThat(browser.texts("dialog .buttons > *")).containsExactly("Download");
        browser.click("Close");
        assertThat(browser.texts(".dock .prompt")).containsExactly("It's a draw");
        assertThat(browser.find(".dock .hint").getText()).contains("wagers");
        assertThat(browser.texts(".dock .buttons > *")).containsExactly("Download");
        browser.assertAccessibleEverywhere();
        assertThat(browser.download("Download")).content().contains("bet 1");

        browser.click("Parlour");
        browser.awaitText(".mine b", "It's a draw");
        assertThat(browser.find(".mine a").getText()).contains("wagers", "Ann", "It's a draw");
    }
}

package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;

/** The playtest's page has the same input layer as a match's, and shows refusals as that does. */
class PlaytestIT extends BrowserFixture {
    @Test
    void aDoubleClickMovesOnceKeysWorkAndRefusalsAreShown() throws IOException {
        try (Server dev = playtest(Heap.class)) {
            browser.open(dev.address().toString());
            MatchPage page = new MatchPage(browser);
            page.awaitStep(0);
            browser.settleFor("400ms");

            Pointer.mouse(browser).tapTwice(browser.middleOf(".move"));
            page.awaitStep(1);
            assertThat(dev.get("/api/playtest", null).ok().path("steps").asInt())
                    .isEqualTo(1);

            browser.settleFor("0ms");
            page.move(() -> browser.find(".move").sendKeys(Keys.ENTER));
            assertThat(browser.focus().getTagName()).isEqualTo("button");

            for (String button : List.of("Play on", "Set", "Check", "take 1")) {
                browser.run(RefusalsIT.REFUSE, "Refused: " + button);
                browser.click(button);
                browser.awaitText(".toasts p", "Refused: " + button);
            }
            browser.open("about:blank");
        }
    }

    @Soak
    void aDraftIsMadeByKeysAlone() throws IOException {
        try (Server dev = playtest(MoveKinds.class)) {
            browser.open(dev.address().toString());
            MatchPage page = new MatchPage(browser);
            page.awaitStep(0);
            browser.settleFor("0ms");

            browser.find(".lit > .pick").sendKeys(Keys.RIGHT, Keys.ENTER);
            browser.awaitText(".chosen", "north");
            browser.press(Keys.ENTER, Keys.ENTER);
            browser.awaitText(".chosen", "south");
            page.move(() -> browser.press(Keys.RIGHT, Keys.RIGHT, Keys.ENTER));

            assertThat(page.log()).containsExactly("A tile lies on B1, facing south");
            browser.open("about:blank");
        }
    }

    private Server playtest(Class<?> game) throws IOException {
        String file = game.getSimpleName() + ".java";
        Path project = Files.createDirectory(folder.resolve(game.getSimpleName()));
        Path source = Files.copy(
                Parlour.ROOT.resolve("distribution/src/test/java/org/parlour/distribution/browser/" + file),
                project.resolve(file));
        return Server.launch(
                        parlour("dev", source, "--port=0").jvmOption("-Djava.io.tmpdir=" + folder),
                        folder.resolve(file + ".log"))
                .ready();
    }
}

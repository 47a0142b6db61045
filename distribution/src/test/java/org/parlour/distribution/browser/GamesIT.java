package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Soak;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Every game is played by clicking, from the gallery to the dialog at its end. */
class GamesIT extends BrowserFixture {
    @Soak
    void goose() {
        MatchPage match =
                setUp("goose").players("Pippo", "Pluto").option("start", "55").start();
        assertThat(browser.all(".spot")).hasSize(64);
        assertThat(browser.find(".spot:has([src$='bridge.svg'])").getText()).isEqualTo("6");

        match.press("Roll Dice");
        int pips = browser.all(".die:first-child circle").size();
        int morePips = browser.all(".die:last-child circle").size();
        assertThat(match.log().get(0)).startsWith("Pippo rolls " + pips + ", " + morePips + ". Pippo moves from 55");
        browser.assertAccessibleEverywhere();

        assertThat(match.race()).isIn("Pippo Wins!!", "Pluto Wins!!");
        browser.assertAccessibleEverywhere();
    }

    @Soak
    void snakesAgainstABot() {
        MatchPage match = setUp("snakes")
                .players("Ann")
                .click("Add a bot")
                .option("squares", "12")
                .option("jumps", "2-12,3-12,9-8,10-12,11-12")
                .start();
        assertThat(browser.all(".ladder")).hasSize(4);
        assertThat(browser.all(".serpent")).hasSize(1);
        browser.assertAccessibleEverywhere();

        match.race();
        assertThat(browser.all(".standings li")).hasSize(2);
    }

    @Test
    void blocks() {
        MatchPage match = setUp("blocks").players("Ann").start();
        browser.assertAccessibleEverywhere();

        // The third touch of a row of three forms a bridge.
        for (String square : List.of("A5", "A5", "C5", "C5", "B2", "E5", "E5", "D2", "C3", "D3")) {
            match.press(square);
        }

        browser.awaitText("dialog h2", "100 points");
        assertThat(browser.texts(".token"))
                .containsExactlyInAnyOrder("5", "10", "5", "10", "5", "5", "10", "5", "15", "10");
        assertThat(browser.texts(".spot .label")).containsExactly("10", "10");
    }

    /** A whole game is some 250 clicks, so bots play most of it. {@link TogetherIT} plays its opening. */
    @Soak
    void acquire() throws IOException {
        MatchPage match = MatchPage.open(lateInAGameOfAcquire(), server, browser);
        match.takeScreen();
        assertThat(browser.all(".token [data-colour]:not([data-colour=grey])")).isNotEmpty();
        browser.assertAccessibleEverywhere();
        int lateEnough = match.step() + 12;

        String title = match.playOut(() -> invest(match, lateEnough));

        assertThat(browser.all(".standings li")).hasSize(2);
        assertThat(title).isIn(browser.texts(".standings strong").get(0) + " Wins!!", "It's a draw");
        assertThat(browser.texts(".standings small"))
                .allMatch(account -> account.matches("cash .* bonuses .* shares .*"));
        assertThat(match.log()).last().asString().contains("cash", "bonuses", "shares");
    }

    private Path lateInAGameOfAcquire() throws IOException {
        Path file = folder.resolve("acquire.json");
        var run = cli("simulate", "acquire", "--bots=random,random", "--games=1", "--seed=1", "--records", file)
                .run();
        assertThat(run.status()).as(run.err()).isZero();
        ObjectNode record = (ObjectNode) JsonMapper.shared().readTree(file);
        record.remove("bots");
        ArrayNode steps = record.withArrayProperty("steps");
        for (int cut = 0; cut < 20; cut++) {
            steps.remove(steps.size() - 1);
        }
        return Files.writeString(file, record.toString());
    }

    private void invest(MatchPage match, int lateEnough) {
        if (match.buttons().contains("End the game") && match.step() >= lateEnough) {
            browser.click("End the game");
            browser.find("dialog.confirm");
            browser.click("End the game");
        } else if (match.canPick(".card")) {
            match.pick(".card");
        } else if (match.canPick(".entry")) {
            match.pick(".entry");
            browser.clickOn(".move");
        } else {
            browser.clickOn(".move");
        }
    }

    @Test
    void cards() {
        MatchPage match = fourRebelsAndAKing();
        assertThat(browser.all(".panel .likeness img")).hasSize(5);
        assertThat(browser.find(".near .hearts").getAccessibleName()).isEqualTo("5 of 5 hearts");
        assertThat(browser.all(".near .card")).hasSize(6);
        assertThat(match.canPick(".panel")).as("a target before any card").isFalse();
        browser.assertAccessibleEverywhere();

        match.move(() -> rebel(match));

        assertThat(match.step()).isPositive();
    }

    private MatchPage fourRebelsAndAKing() {
        MatchPage match = setUp("cards")
                .players("Ann", "Bob", "Cy", "Dee", "Eve")
                .option("roles", "king,rebel,rebel,rebel,rebel")
                .option("characters", "lu-meng,zhang-fei,liu-bei,sun-quan,cao-cao")
                .start();
        match.takeScreen();
        return match;
    }

    @Soak
    void cardsToItsEnd() {
        MatchPage match = fourRebelsAndAKing();

        String title = match.playOut(() -> rebel(match));

        assertThat(title).isEqualTo("Bob, Cy, Dee and Eve Win!!");
        assertThat(browser.find("[data-seat='0'] .hearts").getDomAttribute("aria-label"))
                .isEqualTo("0 of 5 hearts");
        assertThat(browser.texts(".reason")).containsExactly("The king is dead: the rebels win");
        assertThat(browser.texts(".standings small")).last().asString().startsWith("Lu Meng · King");
    }

    @Test
    void aCardSaysWhatChoosingItWouldPlay() throws IOException {
        Path record = Files.writeString(folder.resolve("cards.json"), """
                {"format": 1, "game": "cards", "rules": 1, "players": ["Ann", "Bob", "Cy", "Dee", "Eve"],
                 "options": {"roles": "king,rebel,rebel,rebel,rebel",
                             "characters": "sun-quan,zhang-fei,liu-bei,cao-cao,lu-meng"},
                 "chance": ["escape-8D", "attack-10C", "attack-9D", "attack-JC", "peach-3H", "attack-6D", "attack-JH",
                            "escape-5D", "peach-4H", "attack-8S", "peach-QD", "wealth-JH", "escape-2H", "wine-9D",
                            "wealth-8H", "attack-9S", "escape-6D", "attack-7C", "attack-10S", "attack-6C", "escape-3D",
                            "peach-9H"],
                 "steps": []}
                """);
        MatchPage match = MatchPage.open(record, server, browser);
        match.takeScreen();

        new Actions(browser.driver)
                .moveToElement(browser.find(".near .card:has([src$='escape.svg'])"))
                .perform();

        assertThat(browser.find(".tooltip").getText()).startsWith("Exchange").hasLineCount(2);
        Pointer.finger(browser).tap(browser.middleOf(".near .card:has([src$='escape.svg'])"));
        browser.find(".card.chosen");
        assertThat(match.buttons()).singleElement().asString().startsWith("Exchange Escape");
        assertThat(match.step()).isZero();
    }

    /** Everyone attacks the king, card first and then target, and he never defends himself. */
    private void rebel(MatchPage match) {
        String attack = ".near .card:has([src$='attack.svg'])";
        String king = ".far .panel[data-seat='0']";
        // A mouse plays a card at once, unless there is more to say.
        String halfMade = ".match[aria-busy=false][data-step='%d'] .chosen".formatted(match.step());
        if (match.canPick(attack) && browser.has(king)) {
            match.pick(attack);
            if (browser.has(halfMade) && browser.has(king + ".lit")) {
                match.pick(king);
            }
        } else if (match.buttons().isEmpty()) {
            match.pick(".near .card");
        } else {
            browser.clickOn(".move");
            return;
        }
        if (browser.has(halfMade)) {
            // Liu Bei could also give it to him, and Sun Quan exchange it.
            browser.click(match.buttons().stream()
                    .max(Comparator.comparing(label -> label.startsWith("Play")))
                    .orElseThrow());
        }
    }

    @Test
    void anExampleThatIsDroppedIn() throws IOException {
        Files.copy(
                Parlour.ROOT.resolve("examples/tic-tac-toe/target/tic-tac-toe.jar"),
                server.plugins().resolve("tic-tac-toe.jar"));
        MatchPage match = setUp("tic-tac-toe").players("Ann", "Bob").start();

        List.of("A1", "A2", "B2", "A3").forEach(match::press);
        browser.assertAccessibleEverywhere();
        match.press("C3");

        browser.awaitText("dialog h2", "Ann Wins!!");
        assertThat(browser.texts(".token")).containsExactlyInAnyOrder("X", "X", "X", "O", "O");
    }

    @Test
    void aGameWithNoSceneAndAHundredMoves() throws IOException {
        server.install(Heap.class);
        MatchPage match = setUp("heap").players("Ann").byHand().start();
        assertThat(browser.texts(".plain-view :is(dt, dd)")).containsExactly("stones left", "100");
        assertThat(match.buttons()).containsExactly("take 1");
        browser.assertAccessible();

        browser.find(".scale input").sendKeys(Keys.END, Keys.DOWN, Keys.DOWN, Keys.DOWN);
        match.press("take 97");
        assertThat(match.buttons()).containsExactly("take 1", "take 2", "take 3");
        match.press("take 3");

        browser.awaitText("dialog h2", "Ann Wins!!");
    }

    @Test
    void anotherSeatsAnswerLeavesAChoiceAsItStandsAndAFaultIsExplained() throws IOException {
        server.install(Wagers.class);
        MatchPage match =
                setUp("wagers").players("Ann").click("Invite a friend").start();
        String path = match.path();
        Client client = server.client();
        String bob = match.seatGuest(client, "Bob");
        browser.find(".scale input").sendKeys(Keys.END);
        browser.awaitText(".move", "bet 9");

        var decision = client.get(path, bob).ok().path("decision");
        client.post(path + "/moves", bob, "{\"decision\": " + decision + ", \"move\": \"bet 1\"}")
                .ok();
        match.awaitStep(1);
        assertThat(match.buttons()).containsExactly("bet 9");

        browser.click("bet 9");
        browser.awaitText(".prompt", "Suspended");
        assertThat(browser.find(".hint").getText()).contains("wagers has a fault");
        assertThat(browser.has(".offline")).isFalse();
    }
}

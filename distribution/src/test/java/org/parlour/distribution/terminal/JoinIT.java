package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;
import org.parlour.table.GameTable;
import org.parlour.table.Participant;
import org.parlour.table.RemoteTable;
import org.parlour.table.Snapshot;
import org.parlour.table.TableSetup;

/** A terminal at a match on a server, with a friend who is elsewhere. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JoinIT {
    @AutoClose
    Server server;

    RemoteTable ann;

    @TempDir
    Path home;

    private String invitation;

    @BeforeAll
    void serve(@TempDir Path folder) throws IOException {
        server = Server.launch(
                        Parlour.parlour("serve", "--port", 0, "--db", folder.resolve("db"), "--no-rate-limit"),
                        folder.resolve("log"))
                .ready();
    }

    @BeforeEach
    void invite() {
        ann = RemoteTable.create(
                server.address().toString(),
                "snakes",
                new TableSetup().guest().person("Ann").language(Locale.ENGLISH));
        invitation = ann.snapshot().invitation().orElseThrow();
    }

    @AfterEach
    void leave() {
        ann.close();
    }

    @Test
    void aGuestPlaysTalksAnswersAndAcceptsARematch() throws IOException {
        try (Tmux bob = new Tmux(home, "join", invitation)) {
            bob.shows("Your name>");
            bob.press("ann", "Enter").shows("already");
            bob.press("Bob", "Enter").shows("Bob>");
            bob.press("Enter").shows("Ann is playing");
            assertThat(ann.play(annSees(Snapshot::mustDecide), "roll").join()).isEmpty();
            bob.shows("Ann rolls");

            bob.press("/say good luck", "Enter");
            assertThat(annSees(seen -> !seen.chat().isEmpty()).chat().get(0).text())
                    .isEqualTo("good luck");
            annDoes(new Action.Propose(ProposalKind.END));
            bob.shows("Ann offers to end the match in a draw. Answer /yes or /no.");
            bob.press("/yes", "Enter").shows("/rematch plays again");

            try (GameTable again = ann.rematch().join()) {
                bob.shows("Ann offers a rematch");
                bob.press("/rematch", "Enter").shows("Ann is playing");
                assertThat(again.snapshot().players())
                        .extracting(Participant::name)
                        .containsExactly("Ann", "Bob");
                assertThat(bob.press("C-c").shows("exit status 0")).contains("Your seat is kept", "parlour join");
            }
        }
    }

    @Test
    void theSameNameLeadsBackToItsSeatAndNoTokenIsShown() {
        Parlour.Result first = join("(" + invitation + ").", "--name", "Bob")
                .typing("/say hello\n")
                .run();
        assertThat(first.out())
                .as(first.err())
                .contains("Bob: hello", "--name Bob")
                .doesNotContain("#/seat/");
        annDoes(new Action.Say("\u001b[2Jwelcome", false));

        Parlour.Result again =
                join(invitation, "--name", " BOB").typing("/resign\n").run();

        assertThat(again.out()).as(again.err()).contains("welcome", "Ann wins!").doesNotContain("\u001b");
        assertThat(again.status()).isZero();
    }

    @Test
    void aLinkToWatchTakesNoSeat() {
        try (RemoteTable bob = RemoteTable.join(invitation, "Bob", Locale.ENGLISH)) {
            assertThat(bob.act(bob.snapshot(), new Action.Resign()).join()).isEmpty();
        }

        Parlour.Result watched =
                join(invitation.replaceFirst("#/match/([^/]+).*", "#/watch/$1")).run();

        assertThat(watched.out()).as(watched.err()).contains("Ann wins!").doesNotContain("Your seat");
    }

    @Test
    void whatCannotBeJoinedSaysWhy() {
        assertThat(join(invitation).run().err()).contains("--name");
        assertThat(join(server.address()).run().err()).contains("is not a link to a match");
        Parlour.Result uninvited = join(invitation.substring(0, invitation.lastIndexOf('/')), "--name", "Eve")
                .run();
        assertThat(uninvited.status()).isEqualTo(1);
        assertThat(uninvited.err()).contains("invitation").doesNotContain("Exception");
    }

    private Parlour join(Object... args) {
        return Parlour.parlour(Stream.concat(Stream.of("join"), Stream.of(args)).toArray())
                .env("XDG_STATE_HOME", home.toString());
    }

    private void annDoes(Action action) {
        assertThat(ann.act(ann.snapshot(), action).join()).isEmpty();
    }

    private Snapshot annSees(Predicate<Snapshot> wanted) {
        return Awaitility.await().atMost(Client.TIMEOUT).until(ann::snapshot, wanted);
    }
}

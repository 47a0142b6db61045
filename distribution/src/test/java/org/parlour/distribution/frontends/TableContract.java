package org.parlour.distribution.frontends;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Grid;
import org.parlour.distribution.Client;
import org.parlour.distribution.Parlour;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;
import org.parlour.table.ChatLine;
import org.parlour.table.Countdown;
import org.parlour.table.GameTable;
import org.parlour.table.OpenProposal;
import org.parlour.table.Participant;
import org.parlour.table.Snapshot;
import org.parlour.table.TableSetup;

/** What a front end may expect of any {@link GameTable}. Ann and Bob each have a screen of their own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class TableContract {
    final List<GameTable> opened = new ArrayList<>();
    Path folder;
    Path plugins;
    GameTable ann;
    GameTable bob;

    /** Seats Ann and Bob, in that order, and gives their tables. */
    abstract List<GameTable> open(String game, TableSetup setup);

    /** Does the worst that this kind of table must outlive, in the middle of each test. */
    void disturb() {}

    @BeforeAll
    void installExamples(@TempDir Path temporary) throws IOException {
        folder = temporary;
        plugins = Files.createDirectory(folder.resolve("plugins"));
        for (String game : List.of("chess", "hamlets", "kuhn")) {
            Files.copy(
                    Parlour.ROOT.resolve("examples/%1$s/target/%1$s.jar".formatted(game)),
                    plugins.resolve(game + ".jar"));
        }
    }

    @AfterEach
    void leave() {
        opened.forEach(GameTable::close);
        opened.clear();
    }

    @Test
    void aMoveIsTakenInAnySpellingAndOnlyOnce() {
        sit("snakes", new TableSetup());
        Snapshot asked = ann.snapshot();
        assertThat(ann.play(asked, "fly").join())
                .hasValueSatisfying(refusal ->
                        assertThat(asked.words().say(refusal.reason())).contains("fly"));
        assertThat(bob.play(bob.snapshot(), "roll").join()).isPresent();

        disturb();
        assertThat(ann.play(asked, "  roll DICE ").join()).isEmpty();
        assertThat(ann.snapshot().step()).isEqualTo(1);
        play(bob, " ROLL");
        var unused = ann.play(asked, "roll").join();

        assertThat(until(ann, seen -> seen.step() >= 2).step()).isEqualTo(2);
        assertThat(log(ann.snapshot())).hasSize(2).isEqualTo(log(bob.snapshot()));
    }

    @Test
    void everyMoveOfALongMatchIsPlayedOnceAndHeardInOrder() {
        sit("snakes", new TableSetup().option("board", "plain"));
        List<Integer> heard = new CopyOnWriteArrayList<>();
        Runnable stop = bob.listen(Runnable::run, seen -> heard.add(seen.step()));

        for (int step = 0; step < 12; step++) {
            GameTable mover = step % 2 == 0 ? ann : bob;
            var played = mover.play(until(mover, Snapshot::mustDecide), "roll");
            if (step == 4) {
                disturb();
            }
            assertThat(played.join()).isEmpty();
        }
        stop.run();
        play(ann, "roll");

        assertThat(log(until(bob, seen -> seen.step() >= 13))).hasSize(13);
        assertThat(heard).isSorted().startsWith(0).endsWith(12);
    }

    @Test
    void theSceneIsRealAndItsPiecesOfferTheLegalMoves() {
        sit("chess", new TableSetup());
        disturb();

        Snapshot seen = ann.snapshot();
        Grid board = (Grid) seen.scene().parts().get(0);
        List<Element<?>> pieces = board.elements().stream()
                .filter(element -> element.picture().isPresent())
                .toList();

        assertThat(board.spots()).hasSize(64);
        assertThat(board.elements().stream()
                        .flatMap(element -> element.moves().stream())
                        .map(Move::text)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        seen.moves().stream().map(Move::text).toList())
                .hasSize(20);
        assertThat(ann.picture(pieces.get(0).picture().orElseThrow()).join())
                .get()
                .extracting(bytes -> new String(bytes, UTF_8))
                .asString()
                .contains("<svg");
        assertThat(ann.picture("none.svg").join()).isEmpty();
    }

    @Test
    void aSeatIsToldOnlyItsOwnSecrets() {
        sit("kuhn", new TableSetup());
        disturb();

        assertThat(ann.snapshot().game().hasSecrets()).isTrue();
        assertThat(cardsNamed(ann.snapshot())).hasSize(1).doesNotContainAnyElementsOf(cardsNamed(bob.snapshot()));
        assertThat(bob.snapshot().moves()).isEmpty();
    }

    @Test
    void aDraftIsPreviewedForItsSeatAloneAndCanBeTakenBack() {
        sit("hamlets", new TableSetup());
        Move first = ann.snapshot().moves().get(0);

        play(ann, first.text());
        assertThat(ann.snapshot().draft()).map(Draft::text).hasValue(first.text());
        assertThat(bob.snapshot().draft()).isEmpty();
        act(ann, new Action.Propose(ProposalKind.TAKE_BACK));
        assertThat(ann.snapshot().draft()).isEmpty();
        play(ann, first.text());
        disturb();
        while (ann.snapshot().draft().isPresent()) {
            play(ann, ann.snapshot().moves().get(0).text());
        }

        assertThat(until(bob, Snapshot::mustDecide).step()).isEqualTo(1);
    }

    @Test
    void aTakeBackNeedsConsentAndShortensTheLog() {
        sit("chess", new TableSetup());
        play(ann, ann.snapshot().moves().get(0).text());
        String move = log(ann.snapshot()).get(0);
        assertThat(ann.snapshot().offers()).contains(new Action.Propose(ProposalKind.TAKE_BACK));

        act(ann, new Action.Propose(ProposalKind.TAKE_BACK));
        OpenProposal asked =
                until(bob, seen -> seen.proposal().isPresent()).proposal().orElseThrow();
        assertThat(asked.undoes()).map(bob.snapshot().words()::say).containsExactly(move);
        disturb();
        act(bob, new Action.Answer(asked.id(), true));

        assertThat(log(until(ann, Snapshot::mustDecide))).doesNotContain(move);
        assertThat(ann.snapshot().step()).isZero();
    }

    @Test
    void peopleTalkResignAndPlayAgain() {
        sit("chess", new TableSetup());

        var said = ann.act(ann.snapshot(), new Action.Say("<b>祝好运</b>", false));
        disturb();
        assertThat(said.join()).isEmpty();
        act(bob, new Action.Resign());

        Snapshot over = until(ann, seen -> seen.status() == Snapshot.Status.OVER);
        assertThat(over.outcome()).extracting(Placing::result).containsExactly(Outcome.Result.WIN, Outcome.Result.LOSS);
        assertThat(bob.snapshot().chat()).containsExactly(new ChatLine(1, "Ann", "<b>祝好运</b>", false));
        opened.addAll(List.of(ann.rematch().join(), bob.rematch().join()));
        assertThat(until(opened.get(3), Snapshot::mustDecide).players())
                .extracting(Participant::name)
                .containsExactly("Bob", "Ann");
    }

    @Test
    void aBotStandsInUntilItsPersonReturns() {
        sit("snakes", new TableSetup());
        assertThat(ann.act(ann.snapshot(), new Action.Leave("nobody")).join()).isPresent();

        act(ann, new Action.Leave("random"));
        disturb();

        assertThat(until(bob, Snapshot::mustDecide).players().get(0).state()).isEqualTo(Participant.State.LEFT);
        act(ann, new Action.Return());
        assertThat(ann.snapshot().players().get(0).bot()).isEmpty();
    }

    @Test
    void aTimerPlaysTheDefaultMove() {
        sit("snakes", new TableSetup().timer(1));
        disturb();

        assertThat(log(until(bob, seen -> seen.step() > 0))).anyMatch(line -> line.contains("Ann runs out of time"));
    }

    @Test
    void aRivalsClockCanBeGivenTime() {
        sit("chess", new TableSetup().clock(600, 0));
        disturb();

        act(ann, new Action.GiveTime("Bob"));

        Countdown clock = ann.snapshot().players().get(1).clock().orElseThrow();
        assertThat(clock.seconds()).isGreaterThan(600);
        assertThat(clock.isRunning()).isFalse();
    }

    @Test
    void aClosedTableRefuses() {
        sit("snakes", new TableSetup());

        ann.close();

        assertThat(ann.play(ann.snapshot(), "roll").join()).isPresent();
    }

    private void sit(String game, TableSetup setup) {
        opened.addAll(open(game, setup.language(Locale.ENGLISH)));
        ann = opened.get(0);
        bob = opened.get(1);
        opened.forEach(table -> until(table, seen -> seen.status() == Snapshot.Status.PLAYING));
    }

    private static void play(GameTable table, String move) {
        assertThat(table.play(until(table, Snapshot::mustDecide), move).join()).isEmpty();
    }

    private static void act(GameTable table, Action action) {
        assertThat(table.act(table.snapshot(), action).join()).isEmpty();
    }

    /** It listens, so a change that no listener hears of fails the test. */
    static Snapshot until(GameTable table, Predicate<Snapshot> wanted) {
        CompletableFuture<Snapshot> found = new CompletableFuture<>();
        Runnable stop = table.listen(
                Runnable::run, seen -> Optional.of(seen).filter(wanted).ifPresent(found::complete));
        try {
            return found.orTimeout(Client.TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
        } finally {
            stop.run();
        }
    }

    private static List<String> log(Snapshot seen) {
        return seen.log().stream().map(event -> seen.words().say(event.text())).toList();
    }

    private static List<String> cardsNamed(Snapshot seen) {
        return seen.scene().ungrouped().stream()
                .flatMap(part -> part.elements().stream())
                .flatMap(element -> Stream.of(element.symbol(), element.label()))
                .map(seen.words()::say)
                .filter(List.of("J", "Q", "K")::contains)
                .distinct()
                .toList();
    }
}

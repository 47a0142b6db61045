package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.internal.script.Onlooker;
import org.parlour.api.internal.script.Scripted;
import org.parlour.api.script.Zone;
import org.parlour.engine.Chance;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.step.StepRecorder;
import org.parlour.testkit.Checks;
import org.parlour.testkit.script.Everything.Deed;

/** What every script may count on, over seeded matches that use all that a script can do. */
class SoundnessTest {
    private static final int MATCHES = Integer.getInteger("script.matches", 20);
    private static final List<Deed> ALL = Stream.concat(
                    Stream.of(Deed.values()), Collections.nCopies(6, Deed.TWICE).stream())
            .toList();

    /** Calls the check at every position of matches with few faces and many, and with a deck that runs out. */
    private static void atEveryPosition(BiConsumer<Played, Integer> check) {
        for (int seed = 0; seed < MATCHES; seed++) {
            Dice dice = Chance.seeded(seed);
            Played match = Played.start(Everything.game(20, seed % 2 == 0 ? 20 : 4, ALL, 25), 2 + seed % 3, dice);
            check.accept(match, seed);
            while (!match.isOver()) {
                match.playAtRandom(dice);
                check.accept(match, seed);
            }
        }
    }

    @Test
    void passesTheChecks() {
        Checks.of(Everything.game(20, 6, ALL, 20)).matches(10).run().requireSound();
    }

    @Test
    void aCopyPlaysOnLikeItsOriginalAndSharesNothingWithIt() {
        for (int seed = 0; seed < MATCHES; seed++) {
            Dice dice = Chance.seeded(seed);
            Played match = Played.start(Everything.game(20, 6, ALL, 25), 3, dice);
            for (int step = 0; !match.isOver(); step++) {
                Played copy = match.copy();
                List<Object> before = match.shown(match.seats);
                match.lines.clear();
                match.playAtRandom(Chance.seeded(1000L * seed + step));
                assertThat(copy.shown(copy.seats)).isEqualTo(before);
                copy.playAtRandom(Chance.seeded(1000L * seed + step));
                assertThat(copy.lines).isEqualTo(match.lines);
                match.seats.forEach(
                        seat -> assertThat(copy.shown(Seats.of(seat))).isEqualTo(match.shown(Seats.of(seat))));
            }
        }
    }

    @Test
    void aPlayoutThatAnswersAtOnceGoesLikeOnePlayedMoveByMove() {
        for (int seed = 0; seed < MATCHES; seed++) {
            Played match = Played.start(Everything.game(20, 6, ALL, 25), 3, Chance.seeded(seed));
            match.lines.clear();
            Played quick = match.copy();
            Dice dice = Chance.seeded(seed);
            Dice sameDice = Chance.seeded(seed);
            while (!match.isOver()) {
                int[] left = {7};
                StepRecorder recorder = new StepRecorder(sameDice, true);
                ((Scripted) quick.state)
                        .playWhile(
                                seat -> left[0]-- > 0 ? sameDice.pick(quick.state.moves(seat), Move::text) : null,
                                recorder);
                quick.lines.addAll(recorder.lines());
                for (int move = 0; move < 7 && !match.isOver(); move++) {
                    Seat seat = match.state.phase().acting().first();
                    match.play(seat, dice.pick(match.state.moves(seat), Move::text), dice);
                }
                assertThat(quick.lines).isEqualTo(match.lines);
                assertThat(quick.copy().shown(match.seats)).isEqualTo(match.shown(match.seats));
                assertSameSamples(match, quick, Seat.FIRST, seed);
            }
        }
    }

    @Test
    void aSampleKeepsAllThatTheSeatSeesAndMayDoAndEveryCard() {
        atEveryPosition((match, seed) -> {
            for (Seat seat : match.seats) {
                Played sample = match.sample(seat, seed);
                assertThat(sample.shown(Seats.of(seat))).isEqualTo(match.shown(Seats.of(seat)));
                assertThat(sample.shown(Seats.NONE)).isEqualTo(match.shown(Seats.NONE));
                assertThat(cards(sample)).isEqualTo(cards(match));
                assertThat(sample.copy().shown(match.seats)).isEqualTo(sample.shown(match.seats));
            }
        });
    }

    @Test
    void aSampleCanBePlayedOnAndSampledForAnySeat() {
        atEveryPosition((match, seed) -> {
            Dice dice = Chance.seeded(seed + match.lines.size());
            Played sample = match.sample(dice.pick(match.seats.toList(), Seat::toString), seed);
            for (int step = dice.roll(4); step > 1 && !sample.isOver(); step--) {
                sample.playAtRandom(dice);
            }
            Seat other = dice.pick(match.seats.toList(), Seat::toString);
            Played again = sample.sample(other, seed);
            assertThat(again.shown(Seats.of(other))).isEqualTo(sample.shown(Seats.of(other)));
            assertThat(cards(again)).isEqualTo(cards(match));
        });
    }

    @Test
    void whatASeatRemembersIsTrue() {
        atEveryPosition((match, seed) -> {
            for (Zone<Integer> zone : match.script(Everything.class).zones()) {
                for (Seat seat : match.seats) {
                    List<Integer> there = new ArrayList<>(zone.cards());
                    assertThat(zone.knownTo(Seats.of(seat))).allMatch(there::remove);
                }
            }
        });
    }

    /** The twin has two cards swapped throughout. It is compared for as long as the seat's log has named neither. */
    @Test
    void matchesThatDifferOnlyInCardsThatASeatHasNotSeenAreTheSameToIt() {
        List<Deed> deeds = ALL.stream().filter(deed -> deed != Deed.SEARCH).toList();
        Game game = Everything.game(40, 40, deeds, 25);
        int differed = 0;
        for (int seed = 0; seed < 3 * MATCHES; seed++) {
            Dice dice = Chance.seeded(seed);
            Seats viewer = Seats.of(Seat.of(seed % 3));
            List<String> drawn = new ArrayList<>();
            Dice recording = (count, name) -> {
                int outcome = dice.pick(count, name);
                drawn.add(name.apply(outcome));
                return outcome;
            };
            Played one = Played.start(game, 3, recording);
            String first = dice.pick(drawn, card -> card);
            // Of the same parity, which is all that a hint tells.
            String second = Integer.toString(
                    100 + (Integer.parseInt(first) + 2 * dice.roll(19)) % 20 + 20 * (dice.roll(2) - 1));
            UnaryOperator<String> swap = word -> word.equals(first) ? second : word.equals(second) ? first : word;
            Played other = Played.start(game, 3, again(drawn, swap));
            while (!one.isOver()
                    && one.log(viewer).stream().noneMatch(line -> line.contains(first) || line.contains(second))) {
                assertThat(other.log(viewer)).isEqualTo(one.log(viewer));
                assertThat(other.shown(viewer)).isEqualTo(one.shown(viewer));
                assertSameSamples(one, other, viewer.first(), seed);
                differed += other.shown(one.seats).equals(one.shown(one.seats)) ? 0 : 1;

                Seat seat = dice.pick(one.state.phase().acting().toList(), Seat::toString);
                Move move = dice.pick(one.state.moves(seat), Move::text);
                List<String> words =
                        Stream.of(move.text().split(" ", -1)).map(swap).sorted().toList();
                Optional<Move> twin = other.state.moves(seat).stream()
                        .filter(each -> Stream.of(each.text().split(" ", -1))
                                .sorted()
                                .toList()
                                .equals(words))
                        .findFirst();
                if (twin.isEmpty()) {
                    // Only some of the ways to choose several are listed.
                    break;
                }
                one.play(seat, move, recording);
                other.play(seat, twin.get(), again(drawn, swap));
            }
        }
        assertThat(differed).isGreaterThan(10 * MATCHES);
    }

    /** With two faces and a few turns, many random matches look the same to a seat, whatever the others chose in secret. */
    @ParameterizedTest
    @CsvSource({
        "GIVE,REVEAL",
        "SCRY,RETURN",
        "BID,CUP",
        "DRAFT,KEEP",
        "BURY,PEEK",
        "STEAL,MULLIGAN",
        "HINT,BLIND",
        "SWAP,DISCARD",
        "SEARCH,LOOK",
        "TRY,DOUBT"
    })
    void matchesThatASeatCannotTellApartGiveItTheSameSamples(Deed one, Deed other) {
        Game game = Everything.game(12, 2, List.of(one, other, Deed.TWICE), 3);
        Seats viewer = Seats.of(Seat.of(1));
        Map<List<Object>, Played> firstLike = new HashMap<>();
        int twins = 0;
        for (int seed = 0; seed < 10 * MATCHES; seed++) {
            Dice dice = Chance.seeded(seed);
            Played match = Played.start(game, 2, dice);
            List<Object> seen = new ArrayList<>();
            while (!match.isOver()) {
                seen.add(List.of(
                        match.log(viewer),
                        match.shown(viewer),
                        List.copyOf(match.made.getOrDefault(viewer.first(), List.of()))));
                Played twin = firstLike.putIfAbsent(List.copyOf(seen), match.copy());
                if (twin != null && !twin.shown(twin.seats).equals(match.shown(match.seats))) {
                    assertSameSamples(match, twin, viewer.first(), seed);
                    twins++;
                }
                match.playAtRandom(dice);
            }
        }
        assertThat(twins).isGreaterThan(MATCHES);
    }

    @Test
    void aReplayTellsEachLineOnce() {
        for (int seed = 0; seed < MATCHES; seed++) {
            Game game = Everything.game(20, 6, List.of(Deed.ROLL, Deed.TWICE, Deed.DRAW), 10);
            Dice dice = Chance.seeded(seed);
            Match match = Match.of(game).players("Ann", "Bob").dice(dice).start();
            while (!match.phase().isOver()) {
                Seat seat = match.phase().acting().first();
                match.play(seat, dice.pick(match.moves(seat), Move::text).text());
            }
            List<Event> events = match.events(match.seats());
            assertThat(events.stream().filter(event -> event.text().key().equals("{0} has {1}")))
                    .hasSize((int) match.steps().stream()
                            .filter(step -> step.move().endsWith("roll"))
                            .count());
            assertThat(Match.replay(game, match.record(), dice).events(match.seats()))
                    .isEqualTo(events);
        }
    }

    /** The same dice give the same sample, so the distributions are the same. */
    private static void assertSameSamples(Played one, Played other, Seat seat, int seed) {
        Played first = one.sample(seat, seed);
        Played second = other.sample(seat, seed);
        assertThat(second.shown(one.seats)).isEqualTo(first.shown(one.seats));
        assertThat(second.ending(seed)).isEqualTo(first.ending(seed));
        assertThat(toldToAModel(other, seat)).isEqualTo(toldToAModel(one, seat)).isEqualTo(toldToAModel(first, seat));
    }

    /** In no order. */
    private static List<String> toldToAModel(Played match, Seat seat) {
        List<String> told = new ArrayList<>();
        Object onlooker = Proxy.newProxyInstance(
                Onlooker.class.getClassLoader(),
                new Class<?>[] {Onlooker.class},
                (self, method, args) -> told.add(method.getName() + Arrays.toString(args)));
        ((Scripted) match.state).show(seat, (Onlooker) onlooker);
        return told.stream().sorted().toList();
    }

    private static Dice again(List<String> drawn, UnaryOperator<String> swap) {
        Dice dice = Chance.scripted(drawn.stream().map(swap).toList(), Chance.seeded(0));
        drawn.clear();
        return dice;
    }

    private static List<Integer> cards(Played match) {
        return match.script(Everything.class).zones().stream()
                .flatMap(zone -> zone.cards().stream())
                .sorted()
                .toList();
    }
}

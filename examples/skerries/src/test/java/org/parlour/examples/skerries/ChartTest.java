package org.parlour.examples.skerries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.parlour.api.Compound;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.script.Choice;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

class ChartTest {
    @Test
    void aQuestionSaysWhyExactlyWhenItHasOneAnswerAndOnlyToItsSeat() {
        Set<String> reasons = new HashSet<>();
        atEveryStep((match, seat) -> {
            String hint = hint(match, Seats.of(seat));
            if (match.moves(seat).size() == 1 && match.compounds(seat).isEmpty()) {
                reasons.add(
                        match.phase().name() + ": " + hint.replaceAll("\\d+ \\w+(, \\d+ \\w+)*|no goods(?=,)", "…"));
            } else {
                assertThat(hint).matches("You have .*(A route costs .*|free routes? for this turn)");
            }
            assertThat(hint(match, Seats.NONE)).isEmpty();
        });

        assertThat(reasons)
                .containsExactlyInAnyOrder(
                        "answer: You have …, so you cannot give …",
                        "act: You have no goods to spend or trade, and no card that you can play",
                        "act: You have …, which buys nothing. You have made your offer, and have no card that you can play");
    }

    @Test
    void ownCardsPickForADiscardAndOwnGoodsForATrade() {
        Set<String> seen = new HashSet<>();
        atEveryStep((match, seat) -> {
            List<String> carried = parts(match, Seats.of(seat)).stream()
                    .flatMap(part -> part.elements().stream())
                    .flatMap(element -> element.moves().stream())
                    .filter(move -> !(move instanceof Choice))
                    .map(Move::text)
                    .toList();
            if (match.compounds(seat).isEmpty()) {
                assertThat(carried).isEmpty();
                return;
            }
            Compound.Group<?> own = match.compounds(seat).get(0).groups().get(0);
            seen.add(own.word());
            // Each card is an element, but one counter stands for all the goods of its kind.
            List<String> items = own.items().stream().map(Move::text).toList();
            assertThat(carried)
                    .isEqualTo(
                            own.word().equals("discard")
                                    ? items
                                    : items.stream().distinct().toList());
        });

        assertThat(seen).containsExactlyInAnyOrder("discard", "offer");
    }

    /** Plays at random, with some offers, and checks every seat before each move. */
    private static void atEveryStep(BiConsumer<Match, Seat> check) {
        for (long seed = 0; seed < 20; seed++) {
            Dice dice = Chance.seeded(seed);
            Match match = Match.of(new Skerries())
                    .players("Ann", "Bob", "Cy")
                    .option("rounds", "4")
                    .dice(Chance.seeded(~seed))
                    .start();
            while (!match.phase().isOver()) {
                match.seats().forEach(seat -> check.accept(match, seat));
                Seat seat = match.phase().acting().first();
                Set<String> moves = new TreeSet<>();
                match.moves(seat).forEach(move -> moves.add(move.text()));
                match.compounds(seat).forEach(compound -> compound.first().ifPresent(move -> moves.add(move.text())));
                assertThat(match.play(seat, dice.pick(List.copyOf(moves), move -> move)))
                        .isEmpty();
            }
        }
    }

    private static String hint(Match match, Seats viewer) {
        return parts(match, viewer).stream()
                .filter(part -> part instanceof Note note && note.isHint())
                .map(part -> match.words().say(((Note) part).text()))
                .collect(Collectors.joining("\n"));
    }

    private static List<Part> parts(Match match, Seats viewer) {
        return ((Scene) match.view(viewer)).parts();
    }
}

package org.parlour.testkit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.script.Kit.ANN;
import static org.parlour.testkit.script.Kit.BOB;
import static org.parlour.testkit.script.Kit.CY;
import static org.parlour.testkit.script.Kit.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Decision;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.internal.script.Scripted;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;
import org.parlour.engine.Chance;
import org.parlour.testkit.Scenario;

class ZoneTest {
    @Test
    void aMoveIsSeenByThoseWhoSeeEitherZone() {
        var game = play(kit -> kit.ann.move("a", kit.bob));

        assertThat(game.log("Ann")).isEqualTo(game.log("Bob")).containsExactly("Ann moves a to Bob's Hand");
        assertThat(game.log("Cy")).containsExactly("Ann moves 1 card to Bob's Hand");
        assertThat(guesses(game, ANN, kit -> kit.bob))
                .allMatch(hand -> hand.contains("a"))
                .hasSizeGreaterThan(1);
        assertThat(guesses(game, CY, kit -> kit.bob)).anyMatch(hand -> !hand.contains("a"));
    }

    @Test
    void aRevealedCardIsRememberedUntilOneLeavesUnseen() {
        var game = play(kit -> {
            kit.bob.reveal("c");
            kit.ask(BOB, "hide").maybe(kit.bob).ifPresent(card -> kit.bob.move(card, kit.held.of(BOB)));
        });

        assertThat(guesses(game, ANN, kit -> kit.bob)).allMatch(hand -> hand.contains("c"));
        assertThat(guesses(game.play("hide d"), ANN, kit -> kit.held.of(BOB)))
                .contains(List.of("c"), List.of("d"), List.of("h"));
    }

    @Test
    void aPileKeepsItsTopAndBottomAndOnlyThoseWhoSawThemKnow() {
        var game = play(kit -> {
            kit.ann.move("a", kit.deck);
            kit.bob.moveUnder("c", kit.deck);
            kit.ask(CY, "draw").await();
            kit.deck.deal(6, kit.market);
        });

        assertThat(cards(game, "Ann", "piles")).contains("a");
        assertThat(cards(game, "Bob", "piles")).doesNotContain("a");
        game.dice("h", "g", "f", "e").play("draw");
        assertThat(cards(game, "Cy", "market")).containsExactly("a", "h", "g", "f", "e", "c");
    }

    @Test
    void cardsThatWereLookedAtAreTheNextToBeDrawn() {
        var game = play(kit -> {
                    kit.deck.showTop(2, ANN);
                    kit.deck.deal(1, kit.bob);
                })
                .dice("g", "e");

        assertThat(game.log("Ann")).containsExactly("Ann looks at g, e in Deck", "Bob draws 1 card");
        assertThat(game.log("Bob")).containsExactly("Ann looks at 2 cards in Deck", "Bob draws g");
        assertThat(guesses(game, ANN, kit -> kit.bob)).allMatch(hand -> hand.contains("g"));
    }

    @Test
    void aPileIsMadeAnewFromItsDiscardsOnlyWhenACardIsNeeded() {
        var game = play(kit -> {
                    kit.bob.moveAll(kit.discards);
                    kit.tell("{0} dealt", kit.deck.deal(9, kit.market).size());
                })
                .dice("e", "f", "g", "h", "d", "c");

        assertThat(game.log())
                .endsWith("Market: e, f, g, h", "Discards is shuffled into Deck", "Market: d, c", "6 dealt");
    }

    @Test
    void whatAStepTellsOfAHiddenHandIsHonouredInItsSamples() {
        var game = play(kit -> {
            kit.tell("{0}", kit.bob.count(card -> card.compareTo("e") < 0));
            kit.ask(ANN, "guess").yes();
        });

        assertThat(guesses(game, ANN, kit -> kit.bob)).containsExactly(List.of("c", "d"));
    }

    /** Ann sees two cards of different origins pass through her hand, and must not end up knowing less than a spectator. */
    @Test
    void aSampleFitsWhatASpectatorKnows() {
        var game = play(kit -> {
                    Zone<String> cy = kit.hands.of(CY);
                    kit.deck.deal(1, cy);
                    kit.deck.deal(2, kit.held.of(BOB));
                    kit.deck.deal(1, kit.held.of(CY));
                    kit.deck.add(List.of("e", "x"));
                    kit.deck.deal(1, cy);
                    cy.moveAll(kit.held.of(ANN));
                })
                .dice("f", "e", "g", "h", "e");

        Decision<?> decision = game.match().decision(ANN, Chance.seeded(0));
        for (int count = 0; count < 50; count++) {
            Kit kit = (Kit) ((Scripted) decision.sample().resample(BOB, decision.context())).script();
            List<String> cards = new ArrayList<>(kit.deck.cards());
            List.of(kit.hands, kit.held).forEach(zones -> zones.forEach(zone -> cards.addAll(zone.cards())));
            assertThat(cards).containsExactlyInAnyOrder("a", "b", "b", "c", "d", "e", "e", "f", "g", "h", "x");
        }
    }

    @Test
    void handsArePassedAtOnceAndWhatIsRememberedOfThemIsNotLaidOut() {
        var game = play(kit -> kit.pass(kit.hands::of, kit::next));

        assertThat(game.log("Ann")).containsExactly("Ann passes a, b, b to Bob", "Bob passes 2 cards to Cy");
        Panel bob = ((Seating) game.view("Ann", Scene.class).parts().get(0))
                .panels()
                .get(1);
        assertThat(bob.facts()).map(game.match().words()::say).containsExactly("Hand: 3 (a, b, b)");
        assertThat(bob.cards()).isEmpty();
    }

    @Test
    void aSeatIsNotOfferedSomeOfTheCardsThatItCannotSee() {
        assertThatThrownBy(() -> play(kit -> {
                            kit.ann.move(List.of("a", "b"), kit.fans.of(CY));
                            kit.ask(CY, "play").one(kit.fans.of(CY).where("a"::equals));
                        })
                        .match())
                .rootCause()
                .hasMessageContaining("which cards of fan pass a test");
    }

    @Test
    void inASampleAnotherSeatRemembersWhatItSawInThisStep() {
        var game = play(kit -> {
            kit.ann.swap(kit.bob);
            kit.ask(CY, "wait").await();
        });

        Kit sample =
                (Kit) ((Scripted) game.match().decision(CY, Chance.seeded(0)).sample()).script();

        assertThat(sample.bob.knownTo(Seats.of(ANN))).isEqualTo(sample.bob.cards());
    }

    @Test
    void aSecretAnswerStaysHiddenInLaterSteps() {
        var game = play(kit -> kit.ask(Seats.of(BOB), "bid").each(seat -> List.of("low", "high"), kit.held::of));

        assertThat(guesses(game.play("bid low"), ANN, kit -> kit.held.of(BOB)))
                .containsOnly(List.of("low"), List.of("high"));
        assertThat(guesses(game, BOB, kit -> kit.held.of(BOB))).containsOnly(List.of("low"));
    }

    @Test
    void aHandThatItsHolderCannotSeeIsChosenByPlaceAndItsHintsAreKept() {
        var game = play(kit -> {
            Zone<String> fan = kit.fans.of(CY);
            kit.ann.move(List.of("b", "a", "b"), fan);
            fan.hint(Text.plain("vowel"), List.of("a", "e"));
            fan.move(kit.ask(CY, "play").one(fan), kit.market);
        });

        assertThat(game.moves()).containsExactly("play 1", "play 2", "play 3");
        assertThat(cards(game, "Cy", "fan-2")).containsExactly("Card 1", "Card 2 (vowel)", "Card 3");
        assertThat(game.play("play 1").log("Cy")).contains("vowel: Cy's card 2", "Cy: Play Card 1");
        assertThat(guesses(game, BOB, kit -> kit.fans.of(CY))).containsOnly(List.of("a", "b"));
        assertThat(guesses(game, CY, kit -> kit.fans.of(CY)))
                .allMatch(fan -> "ae".contains(fan.get(0)) && !"ae".contains(fan.get(1)))
                .hasSizeGreaterThan(2);
    }

    @Test
    void theDefaultTableLightsWhatCanBeChosenAndKeepsAnEmptySupply() {
        var game = play(kit -> {
            kit.stock.add(List.of("x", "y", "y"));
            kit.stock.move("x", kit.market);
            kit.ask(ANN, "turn")
                    .option("buy", kit.stock, card -> {})
                    .option("hit", kit.ann.where("b"::equals), card -> List.of(BOB), (card, seat) -> {})
                    .choose();
        });

        assertThat(cards(game, "Ann", "stock")).containsExactly("x", "y");
        assertThat(game.view("Ann", Scene.class).parts())
                .filteredOn(part -> part.id().equals("stock"))
                .flatMap(part -> ((Hand) part).cards())
                .map(card -> card.count().orElseThrow())
                .containsExactly(0, 2);
        assertThat(lit(game, "Ann")).containsExactly("hit b seat2", "buy y", "hit b seat2", "hit b seat2");
        assertThat(lit(game, "Bob")).isEmpty();
    }

    @Test
    void aSeatsPileThatIsChosenFromIsSpreadOnTheTableAndNotOnItsPanel() {
        var game = play(kit -> {
            kit.bob.moveAll(kit.spent.of(BOB));
            kit.ask(ANN, "take").one(kit.spent.of(BOB));
        });

        assertThat(cards(game, "Ann", "spent-1")).containsExactly("c", "d");
        assertThat(lit(game, "Ann")).containsExactly("take c", "take d");
        assertThat(cards(game, "Cy", "spent-1")).isEmpty();
        assertThat(cards(game, "Cy", "seats")).contains("Spent: d");
    }

    @Test
    void aGameHasSecretsIfItsZonesDoWithAnyOption() {
        Option<Integer> hands = Option.range("hands", 0, 1, 0);
        assertThat(infoOf(Info.of("open", 2, 2), (script, setup) -> script.row("row"))
                        .hasSecrets())
                .isFalse();
        assertThat(infoOf(Info.of("luck", 2, 2), (script, setup) -> script.bag("bag"))
                        .hasSecrets())
                .isFalse();
        assertThat(infoOf(Info.of("pile", 2, 2), (script, setup) -> script.pile("pile"))
                        .hasSecrets())
                .isTrue();
        assertThat(infoOf(
                                Info.of("maybe", 2, 2).options(hands),
                                (script, setup) -> script.perSeat(
                                        seat -> setup.get(hands) == 1 ? script.hand("hand") : script.row("hand")))
                        .hasSecrets())
                .isTrue();
    }

    private static Info infoOf(Info info, BiConsumer<Script, Setup> zones) {
        return new ScriptedGame(info, setup -> {
            Script script = new Script(setup) {
                @Override
                protected void step() {}
            };
            zones.accept(script, setup);
            return script;
        }) {}.info();
    }

    @Test
    void aZoneThatIsMadeAfterAnInnerPerSeatStillBelongsToItsSeat() {
        class Grudges extends Script {
            final PerSeat<Zone<String>> hands = perSeat(seat -> {
                perSeat(rival -> value(0));
                return hand("hand");
            });

            Grudges(Setup setup) {
                super(setup);
            }

            @Override
            protected void step() {
                hands.of(BOB).roll(List.of("a"));
                ask(ANN, "rest").await();
            }
        }
        var game = Scenario.scenario(new ScriptedGame(Info.of("grudges", 2, 2), Grudges::new) {})
                .players("Ann", "Bob");

        assertThat(game.log("Bob")).containsExactly("Bob gets a");
        assertThat(game.log("Ann")).containsExactly("Bob gets 1 card");
    }

    /** What the zone holds in the seat's samples. */
    private static Set<List<String>> guesses(Scenario game, Seat seat, Function<Kit, Zone<String>> zone) {
        Decision<?> decision = game.match().decision(seat, Chance.seeded(0));
        return IntStream.range(0, 200)
                .mapToObj(any -> List.copyOf(zone.apply((Kit) ((Scripted) decision.sample()).script())
                        .cards()))
                .collect(Collectors.toSet());
    }

    private static List<String> cards(Scenario game, String player, String part) {
        return game.view(player, Scene.class).parts().stream()
                .filter(each -> each.id().equals(part))
                .flatMap(each -> each.elements().stream())
                .map(card -> game.match().words().say(card.label()))
                .toList();
    }

    private static List<String> lit(Scenario game, String player) {
        return game.view(player, Scene.class).parts().stream()
                .flatMap(part -> part.elements().stream())
                .flatMap(element -> element.moves().stream())
                .map(Move::text)
                .toList();
    }
}

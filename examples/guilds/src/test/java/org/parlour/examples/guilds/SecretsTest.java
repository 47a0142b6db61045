package org.parlour.examples.guilds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.examples.guilds.Card.*;
import static org.parlour.examples.guilds.Position.annHolds;
import static org.parlour.examples.guilds.Seen.byAnn;
import static org.parlour.examples.guilds.Seen.byBob;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.testkit.Scenario;

class SecretsTest {
    /** Ann holds only the Action, and the shuffled deck will give these cards first. */
    private static Scenario withUnseenCards(Card action, Card... top) {
        return annHolds(action)
                .below(PENNY, GROAT, STALL, TOWNHOUSE, CHARTER, FINE, SCRIBE)
                .start()
                .dice(Stream.of(top).map(Card::text).toArray());
    }

    @Test
    void rivalsLearnOnlyHowManyCardsAreDrawn() {
        Scenario game = withUnseenCards(SCRIBE, STALL, CHARTER, FINE).play("play scribe");
        assertThat(game.log("Bob")).containsExactly("Ann plays Scribe", "Ann draws 3 cards");
        assertThat(byBob(game).facts("Ann")).noneMatch(fact -> fact.contains("("));
    }

    @Test
    void onlyTheSurveyorsPlayerKnowsTheTopOfTheDeck() {
        Scenario game = withUnseenCards(SURVEYOR, STALL, GROAT, SCRIBE).play("play surveyor");
        assertThat(byBob(game).facts("Ann")).noneMatch(fact -> fact.contains("("));

        game.play("return groat", "return stall");
        assertThat(byAnn(game).facts("Ann")).anyMatch(fact -> fact.matches("Deck: \\d+ \\(Stall, Groat\\)"));
        assertThat(byBob(game).facts("Ann")).noneMatch(fact -> fact.contains("("));
        assertThat(game.log("Bob")).endsWith("Ann looks at 3 cards", "Ann puts back 3 cards", "Ann draws 1 card");
    }

    @Test
    void rivalsDoNotSeeWhatTheGlazierPutsOnTheDeck() {
        Scenario game = withUnseenCards(GLAZIER, CHARTER, STALL, FINE).play("play glazier", "stow charter");
        assertThat(game.log("Bob")).noneMatch(line -> line.contains("Charter"));
        assertThat(byBob(game).facts("Ann")).noneMatch(fact -> fact.contains("("));
    }

    @Test
    void rivalsSeeWhatTheBookbinderSetsAsideButNotWhatItKeeps() {
        Scenario game = withUnseenCards(BOOKBINDER, CHARTER, FINE).play("play bookbinder", "keep", "skip fine");
        assertThat(game.log("Bob")).contains("Ann sets aside Fine").noneMatch(line -> line.contains("Charter"));
    }

    @Test
    void everyoneSeesTheRagmansCardOnTheDeck() {
        Scenario game = annHolds(RAGMAN, FINE).play("play ragman", "yield", "give fine");
        assertThat(byBob(game).facts("Bob")).anyMatch(fact -> fact.matches("Deck: \\d+ \\(Fine\\)"));
    }

    @Test
    void aRivalWithNoLocksmithIsAskedLikeOneWhoKeepsItHidden() {
        Scenario with = annHolds(BEADLE).bobHolds(LOCKSMITH, PENNY).play("play beadle");
        Scenario without = annHolds(BEADLE).bobHolds(SCRIBE, PENNY).play("play beadle");
        assertThat(without.acting()).containsExactly("Bob");
        assertThat(without.moves()).containsExactly("yield");
        assertThat(with.play("yield").log("Ann"))
                .isEqualTo(without.play("yield").log("Ann"));
    }

    @Test
    void nobodyIsAskedForALocksmithInATownWithout() {
        Scenario game = annHolds(BEADLE).start().option("town", "fine-work").play("play beadle");
        assertThat(game.log()).containsExactly("Ann plays Beadle", "Bob gains Fine");
    }

    @Test
    void aHandWithNoActionIsAskedToPlayOne() {
        assertThat(annHolds(PENNY, STALL).start().moves()).containsExactly("shop");
    }
}

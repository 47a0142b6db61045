package org.parlour.examples.guilds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.examples.guilds.Card.*;
import static org.parlour.examples.guilds.Position.annHolds;
import static org.parlour.examples.guilds.Seen.byAnn;
import static org.parlour.examples.guilds.Seen.byBob;

import org.junit.jupiter.api.Test;
import org.parlour.testkit.Scenario;

class ActionsTest {
    @Test
    void cooperSwapsUpToThreeCardsForNewOnes() {
        Scenario game = annHolds(COOPER, STALL, STALL, FINE, CHARTER)
                .deck(GROAT, FLORIN)
                .play("play cooper");
        assertThat(game.moves())
                .contains("discard stall stall fine")
                .doesNotContain("discard stall stall charter fine");

        game.play("discard stall fine");
        assertThat(byAnn(game).hand()).containsExactly("Groat", "Florin", "Stall", "Charter");
        assertThat(byAnn(game).counters()).contains("Plays: 1");
    }

    @Test
    void hawkerGivesAPlayABuyAndMoney() {
        Scenario game = annHolds(HAWKER, STALL).play("play hawker");
        assertThat(byAnn(game).counters()).endsWith("Plays: 1 · Buys: 2 · Money: 1");
    }

    @Test
    void sweepTrashesUpToTwoCards() {
        Scenario game = annHolds(SWEEP, STALL, FINE, FINE).play("play sweep");
        assertThat(game.moves()).contains("pass", "trash fine").doesNotContain("trash stall fine fine");

        assertThat(game.play("trash fine fine").log()).endsWith("Ann trashes Fine, Fine");
        assertThat(byAnn(game).points("Ann")).isEqualTo("1 point");
    }

    @Test
    void dyerGivesMoneyForEachTypeInTheHand() {
        Scenario game = annHolds(DYER, STALL, CHARTER, SCRIBE, BAILIFF).play("play dyer");
        assertThat(game.log("Bob")).endsWith("Ann shows Stall, Charter, Bailiff, Scribe");
        assertThat(byAnn(game).counters()).endsWith("Money: 3");
    }

    @Test
    void locksmithGivesTwoMoney() {
        assertThat(byAnn(annHolds(LOCKSMITH).play("play locksmith")).counters()).endsWith("Money: 2");
    }

    @Test
    void locksmithIsShownToBeSparedAnAttackAndStaysInHand() {
        Scenario game =
                annHolds(BAILIFF).bobHolds(LOCKSMITH, PENNY, PENNY, STALL).play("play bailiff");

        assertThat(game.playAs("Bob", "show locksmith").log("Ann")).endsWith("Bob shows Locksmith");
        assertThat(game.acting()).containsExactly("Ann");
        assertThat(byBob(game).hand()).containsExactly("Penny", "Penny", "Stall", "Locksmith");
    }

    @Test
    void meddlerPicksWhichOfARivalsTopTwoCardsIsDiscarded() {
        Scenario game = annHolds(MEDDLER).bobsDeck(FLORIN, FINE).play("play meddler", "yield");

        game.playAs("Ann", "discard florin");
        assertThat(game.log()).endsWith("Bob turns up Florin, Fine", "Bob discards Florin", "Bob puts back Fine");
        assertThat(byAnn(game).counters()).endsWith("Money: 2");
    }

    @Test
    void porterGivesACardAndTwoPlays() {
        Scenario game = annHolds(PORTER).deck(SCRIBE).play("play porter");
        assertThat(byAnn(game).hand()).containsExactly("Scribe");
        assertThat(byAnn(game).counters()).contains("Plays: 2");
    }

    @Test
    void potterGainsACardPricedFourOrLess() {
        Scenario game = annHolds(POTTER).play("play potter");
        assertThat(game.moves()).contains("gain penny", "gain scribe").doesNotContain("gain joiner", "pass");
        assertThat(game.play("gain scribe").log()).endsWith("Ann gains Scribe");
    }

    @Test
    void surveyorReordersTheTopThreeCardsAndDrawsOne() {
        Scenario game = annHolds(SURVEYOR).deck(STALL, GROAT, SCRIBE).play("play surveyor");

        game.play("return groat", "return stall");
        assertThat(byAnn(game).hand()).containsExactly("Scribe");
        assertThat(game.play("play scribe").log()).contains("Ann draws Stall, Groat, Penny");
    }

    @Test
    void tailorGivesCardsOrPlaysOrMoney() {
        Position tailor = annHolds(TAILOR, STALL).deck(FINE, FINE);
        assertThat(byAnn(tailor.play("play tailor", "cards")).hand()).containsExactly("Stall", "Fine", "Fine");
        assertThat(byAnn(tailor.play("play tailor", "plays")).counters()).endsWith("Plays: 2 · Buys: 1 · Money: 0");
        assertThat(byAnn(tailor.play("play tailor", "money")).counters()).endsWith("Plays: 0 · Buys: 1 · Money: 2");
    }

    @Test
    void assayerTrashesACoinForOneUpToThreeDearerIntoTheHand() {
        Scenario game = annHolds(ASSAYER, PENNY, STALL).play("play assayer");
        assertThat(game.moves()).containsExactly("trash penny", "pass");
        assertThat(game.play("trash penny").moves()).containsExactly("gain penny", "gain groat");
        assertThat(game.play("gain groat").log()).endsWith("Ann takes Groat into hand", "Ann plays Groat");
    }

    @Test
    void bailiffLeavesRivalsThreeCards() {
        Scenario game = annHolds(BAILIFF).play("play bailiff", "yield").playAs("Bob", "discard stall stall");
        assertThat(byBob(game).hand()).containsExactly("Penny", "Penny", "Groat");
        assertThat(byAnn(game).counters()).endsWith("Money: 2");
    }

    @Test
    void bailiffTakesNothingFromAHandOfThree() {
        Scenario game = annHolds(BAILIFF).bobHolds(PENNY, PENNY, STALL).play("play bailiff", "yield");
        assertThat(game.acting()).containsExactly("Ann");
    }

    @Test
    void brewerGivesMoneyAndABuyAndRivalsDraw() {
        Scenario game = annHolds(BREWER).bobsDeck(FLORIN).play("play brewer");
        assertThat(byAnn(game).counters()).endsWith("Buys: 2 · Money: 3");
        assertThat(byBob(game).hand()).hasSize(6).contains("Florin");
    }

    @Test
    void foremanPlaysAnActionTwice() {
        Scenario game = annHolds(FOREMAN, HAWKER, STALL).play("play foreman", "play hawker");
        assertThat(byAnn(game).counters()).endsWith("Plays: 2 · Buys: 3 · Money: 2");
    }

    @Test
    void foremanOnAForemanPlaysTwoActionsTwiceEach() {
        Scenario game = annHolds(FOREMAN, FOREMAN, HAWKER, BAILIFF, STALL)
                .play("play foreman", "play foreman", "play bailiff")
                .play("yield", "discard stall stall", "yield", "play hawker");
        assertThat(byAnn(game).counters()).endsWith("Plays: 2 · Buys: 3 · Money: 6");
    }

    @Test
    void fowlerTakesTheCoinsOfThreeCardsAndDiscardsTheRest() {
        Scenario game = annHolds(FOWLER).deck(GROAT, STALL, FLORIN, PENNY).play("play fowler");
        assertThat(game.log("Bob"))
                .containsSequence(
                        "Ann turns up Groat, Stall, Florin", "Ann takes Groat, Florin into hand", "Ann discards Stall");
    }

    @Test
    void gleanerTakesACardFromTheDiscards() {
        Scenario game = annHolds(GLEANER).discards(SCRIBE, STALL).play("play gleaner", "take scribe");
        assertThat(game.moves()).containsExactly("play scribe", "shop");
    }

    @Test
    void pawnbrokerTrashesACardForItsPricePlusOne() {
        Scenario game = annHolds(PAWNBROKER, TOWNHOUSE).play("play pawnbroker", "trash townhouse");
        assertThat(byAnn(game).counters()).endsWith("Buys: 2 · Money: 6");
    }

    @Test
    void scribeDrawsThreeCardsAndShufflesWhenTheDeckRunsOut() {
        Scenario game =
                annHolds(SCRIBE).deck(STALL).below().discards(FINE, FINE, FINE).play("play scribe");
        assertThat(game.log()).endsWith("Ann draws Stall", "Ann shuffles", "Ann draws Fine, Fine");
    }

    @Test
    void beadleFinesRivalsWhileFinesLast() {
        Scenario game = annHolds(FOREMAN, BEADLE).sold(7, FINE).play("play foreman", "play beadle", "yield", "yield");
        assertThat(game.log()).containsOnlyOnce("Bob gains Fine");
        assertThat(byAnn(game).counters()).endsWith("Money: 4");
    }

    @Test
    void bookbinderDrawsToSevenAndMaySetTwoAside() {
        Scenario game = annHolds(BOOKBINDER, STALL, STALL, STALL, STALL)
                .deck(SCRIBE, CHARTER, FINE, TOWNHOUSE, HAWKER)
                .play("play bookbinder", "skip scribe", "keep", "skip fine");
        assertThat(byAnn(game).hand()).hasSize(7).endsWith("Townhouse", "Charter", "Hawker");
        assertThat(game.log()).endsWith("Ann discards Scribe, Fine");
    }

    @Test
    void bookbinderStopsWhenThereIsNothingToDraw() {
        Scenario game = annHolds(BOOKBINDER).deck(STALL).below().play("play bookbinder", "skip stall");
        assertThat(game.log()).endsWith("Ann sets aside Stall", "Ann discards Stall");
    }

    @Test
    void draperGivesMoreMoneyFromTheThirdActionOn() {
        Scenario game = annHolds(DRAPER).deck(DRAPER, DRAPER).play("play draper", "play draper");
        assertThat(byAnn(game).counters()).endsWith("Money: 2");
        assertThat(byAnn(game.play("play draper")).counters()).endsWith("Plays: 1 · Buys: 1 · Money: 4");
    }

    @Test
    void glazierDrawsThreeAndPutsOneOnTheDeck() {
        Scenario game = annHolds(GLAZIER, CHARTER).deck(STALL, FINE, PORTER).play("play glazier", "stow charter");
        assertThat(byAnn(game).hand()).containsExactly("Stall", "Fine", "Porter");
        assertThat(game.play("play porter").log()).endsWith("Ann draws Charter");
    }

    @Test
    void joinerTrashesACardToGainOneUpToThreeDearer() {
        Scenario game = annHolds(JOINER, STALL).play("play joiner", "trash stall");
        assertThat(game.moves()).contains("gain draper").doesNotContain("gain florin");
        assertThat(game.play("gain draper").log()).endsWith("Ann trashes Stall", "Ann gains Draper");
    }

    @Test
    void ragmanPutsACardOnTheNextPlayersDeck() {
        Scenario game = annHolds(RAGMAN, FINE).play("play ragman", "yield", "give fine");
        assertThat(game.log("Bob")).endsWith("Ann puts Fine on Bob's deck");
        assertThat(byAnn(game).counters()).endsWith("Money: 2");
        assertThat(byBob(game.play("done", "shop", "done")).hand()).contains("Fine");
    }
}

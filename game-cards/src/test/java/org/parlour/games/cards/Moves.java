package org.parlour.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

/** Ways to play a match without thinking. */
final class Moves {
    private Moves() {}

    static Match start(Game game, long seed) {
        return Match.of(game).players(Rig.NAMES).dice(Chance.seeded(seed)).start();
    }

    static void playAtRandom(Match match, Dice dice) {
        Seat seat = match.phase().acting().first();
        assertThat(match.play(seat, dice.pick(match.moves(seat), Move::text).text()))
                .isEmpty();
    }

    /** The text of every well-formed move, legal or not. */
    static List<String> all() {
        return Verb.ALL.stream()
                .flatMap(verb -> verb.needsCard()
                        ? Words.of(Deck.CARDS).stream().map(card -> verb.word() + " " + card)
                        : Stream.of(verb.word()))
                .flatMap(move ->
                        Stream.concat(Stream.of(move), Hero.ALL.stream().map(hero -> move + " " + hero.word())))
                .map(move -> move.toLowerCase(Locale.ROOT))
                .toList();
    }
}

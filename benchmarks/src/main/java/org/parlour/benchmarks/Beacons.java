package org.parlour.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.script.Counter;
import org.parlour.api.script.Face;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;

/**
 * A co-operative game in the manner of Hanabi, to measure how far bots get in one. Each player sees all hands but their own.
 * Together they raise five beacons from 1 to 5, for a point a card. A third card that does not fit ends the game with none.
 */
final class Beacons extends ScriptedGame {
    private static final int HINTS = 8;
    private static final int HAND = 5;
    private static final int HEIGHT = 5;

    enum Colour {
        RED,
        GREEN,
        BLUE,
        WHITE,
        GOLD
    }

    record Log(Colour colour, int rank) implements Face {
        @Override
        public String text() {
            return colour.name().toLowerCase(Locale.ROOT) + "-" + rank;
        }
    }

    Beacons() {
        super(Info.of("beacons", 2, 2).cooperative(), Rules::new);
    }

    private static final class Rules extends Script {
        private static final List<Log> FACES = Stream.of(Colour.values())
                .flatMap(colour -> IntStream.rangeClosed(1, HEIGHT).mapToObj(rank -> new Log(colour, rank)))
                .toList();

        private final Zone<Log> deck = pile("deck");
        private final Zone<Log> beacons = supply("beacons");
        private final Zone<Log> discards = discards("discards");
        private final PerSeat<Zone<Log>> hands = perSeat(seat -> hand("hand", seats().without(seat)));
        private final Counter hints = counter("hints", HINTS);
        private final Counter mistakes = counter("mistakes", 0);
        private final Counter turns = counter("turns", 0);
        private final Counter lastTurns = counter("last-turns", seats().size());

        Rules(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            FACES.forEach(log -> deck.add(log.rank() == 1 ? 3 : log.rank() == HEIGHT ? 1 : 2, log));
            hands.forEach(hand -> deck.deal(HAND, hand));
        }

        @Override
        protected void step() {
            Seat me = Seat.of((turns.add(1) - 1) % seats().size());
            Zone<Log> mine = hands.of(me);
            Zone<Log> theirs = hands.of(next(me));
            boolean isLast = deck.isEmpty() && lastTurns.add(-1) == 0;
            List<Log> hintable = hints.get() > 0 ? theirs.cards() : List.of();
            ask(me, "act")
                    .option("play", mine, log -> play(mine, log))
                    .option("discard", mine, log -> discard(mine, log))
                    .option(
                            "colour",
                            hintable.stream()
                                    .map(Log::colour)
                                    .distinct()
                                    .sorted()
                                    .toList(),
                            colour -> hint(theirs, colour, log -> log.colour() == colour))
                    .option(
                            "rank",
                            hintable.stream().map(Log::rank).distinct().sorted().toList(),
                            rank -> hint(theirs, rank, log -> log.rank() == rank))
                    .choose();
            if (mistakes.get() == 3 || isLast || beacons.size() == FACES.size()) {
                int points = mistakes.get() == 3 ? 0 : beacons.size();
                end(Outcome.points(hands.scores(any -> points)));
            }
            deck.deal(HAND - mine.size(), mine);
        }

        private void play(Zone<Log> hand, Log log) {
            boolean fits = beacons.count(laid -> laid.colour() == log.colour()) == log.rank() - 1;
            hand.move(log, fits ? beacons : discards);
            mistakes.add(fits ? 0 : 1);
        }

        private void discard(Zone<Log> hand, Log log) {
            hand.move(log, discards);
            hints.set(Math.min(HINTS, hints.get() + 1));
        }

        private void hint(Zone<Log> hand, Object about, Predicate<Log> test) {
            hints.add(-1);
            hand.hint(Text.plain(about.toString()), FACES.stream().filter(test).toList());
        }
    }
}

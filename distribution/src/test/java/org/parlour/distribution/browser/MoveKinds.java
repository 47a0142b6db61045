package org.parlour.distribution.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.parlour.api.Cell;
import org.parlour.api.Compound;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** A few lines of rules for each kind of move that takes more than a click. The option {@code kind} chooses among them. */
public final class MoveKinds extends ScriptedGame {
    private static final Option<Kind> KIND = Option.choice("kind", Kind.TILE);
    private static final List<Cell> SQUARES = List.of(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0));

    private enum Kind {
        TILE(Tile::new),
        RACK(Rack::new),
        CLUE(Clue::new),
        BID(Bid::new),
        VOTE(Vote::new);

        @SuppressWarnings("ImmutableEnumChecker") // A constructor has no state.
        final Function<Setup, Script> rules;

        Kind(Function<Setup, Script> rules) {
            this.rules = rules;
        }
    }

    public MoveKinds() {
        super(
                Info.of("kinds", 2, 3).options(KIND),
                setup -> setup.get(KIND).rules.apply(setup));
    }

    /** A draft: a tile is laid one way round, and can be settled unless it faces south. */
    private static final class Tile extends Script {
        private final Value<List<String>> ways = value(List.of("", "", ""));

        Tile(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            draft(() -> ask(Seat.FIRST, "lay")
                    .option("lay", SQUARES, square -> List.of("north", "east", "south"), this::lay)
                    .choose());
            ask(Seat.of(1), "agree").await();
            end(Outcome.draw());
        }

        private void lay(Cell square, String way) {
            ways.set(with(ways.get(), square, way));
            tell("A tile lies on {0}, facing {1}", square, way);
            if (!way.equals("south") && ask(Seat.FIRST, "settle").yes()) {
                tell("It is settled");
            }
        }

        @Override
        protected View view(Seats viewer) {
            return Scene.of(board(this, ways.get(), viewer));
        }
    }

    /** A draft of several cards from a hand, each put on a square. */
    private static final class Rack extends Script {
        private final PerSeat<Zone<String>> rack = perSeat(seat -> hand("rack"));
        private final Zone<String> used = row("used");
        private final Value<List<String>> letters = value(List.of("", "", ""));

        Rack(Setup setup) {
            super(setup);
        }

        @Override
        protected void setUp() {
            rack.of(Seat.FIRST).add(List.of("x", "y", "z"));
        }

        @Override
        protected void step() {
            draft(() -> {
                put();
                put();
            });
            ask(Seat.of(1), "agree").await();
            end(Outcome.draw());
        }

        private void put() {
            List<Cell> free = SQUARES.stream()
                    .filter(square -> letters.get().get(square.column()).isEmpty())
                    .toList();
            ask(Seat.FIRST, "put")
                    .option("put", rack.of(Seat.FIRST), letter -> free, (letter, square) -> {
                        rack.of(Seat.FIRST).move(letter, used);
                        letters.set(with(letters.get(), square, letter));
                    })
                    .choose();
        }

        @Override
        protected View view(Seats viewer) {
            return Scene.of(
                    board(this, letters.get(), viewer), rack.of(Seat.FIRST).part(viewer));
        }
    }

    /** Free text, which the others may challenge, or cheer once, without being waited for. */
    private static final class Clue extends Script {
        private final Value<Boolean> cheered = value(false);

        Clue(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            var word = Compound.Group.text("clue", Text.plain("Word"), 30, List.of("hmm"));
            Compound<Move> clue = Compound.of(
                    Text.plain("Say it"),
                    List.of(word, Compound.Group.number("", Text.plain("Count"), 1, 9)),
                    picks -> picks.text(word).equals("Taboo")
                            ? picks.refuse(Text.plain("Not that word"))
                            : Optional.of(picks));
            ask(Seat.FIRST, "clue")
                    .option(clue, picks -> tell("Said: {0}", Text.plain(picks.text())))
                    .meanwhile(others(Seat.FIRST), (seat, may) -> {
                        if (!cheered.get()) {
                            may.option("cheer", () -> cheered.set(true));
                        }
                        may.option("challenge", () -> tell("{0} challenges", seat));
                    })
                    .choose();
        }
    }

    /** Secret bids, made at the same time. */
    private static final class Bid extends Script {
        private final PerSeat<Zone<Integer>> bid = perSeat(seat -> hand("bid"));

        Bid(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            ask(seats(), "bid").eachNumber(1, seat -> 2000, bid::of);
            end(Outcome.highest(seats().toList().stream()
                    .mapToInt(seat -> bid.of(seat).reveal().get(0))
                    .toArray()));
        }
    }

    /** A vote among what players wrote, by its number. */
    private static final class Vote extends Script {
        private final PerSeat<Zone<Move>> vote = perSeat(seat -> hand("vote"));

        Vote(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            List<Move> answers = new ArrayList<>();
            for (String answer : List.of("Rome", "Oslo", "Lima", "Bern", "Kyiv", "Suva", "W".repeat(60))) {
                answers.add(Move.of(Integer.toString(answers.size() + 1), Text.plain(answer)));
            }
            ask(seats(), "vote").prompt(Text.plain("Which is best?")).each(seat -> answers, vote::of);
            end(Outcome.draw());
        }
    }

    private static List<String> with(List<String> labels, Cell square, String label) {
        List<String> changed = new ArrayList<>(labels);
        changed.set(square.column(), label);
        return List.copyOf(changed);
    }

    private static Grid board(Script script, List<String> labels, Seats viewer) {
        return Grid.of(
                "board",
                3,
                1,
                square -> Spot.of(Text.plain(labels.get(square.column()))).choosing(script.choices(viewer, square)));
    }
}

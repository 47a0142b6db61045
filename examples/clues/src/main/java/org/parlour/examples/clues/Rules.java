package org.parlour.examples.clues;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.api.script.Script;
import org.parlour.api.script.Zone;

final class Rules extends Script {
    private static final int SIDE = 5;
    private static final Seats GUIDES = Seats.all(2);
    private static final Group<Move> COUNT = Group.number("", Text.of("clue.count"), 1, 9);

    private final WordList list;
    private final Zone<String> table = row("table");
    private final Zone<String> guessed = row("guessed");
    private final Zone<String> bag = bag("bag");
    private final Zone<Text> clues = row("clues");

    /** The words that each animal is behind. */
    private final List<Zone<String>> key = Animal.ALL.stream()
            .map(animal -> this.<String>hand(animal.text(), GUIDES))
            .toList();

    Rules(Setup setup) {
        super(setup);
        list = setup.get(Clues.WORDS);
    }

    @Override
    protected void setUp() {
        List<String> words = new ArrayList<>(list.words());
        quietly(() -> {
            while (table.size() < SIDE * SIDE) {
                table.add(1, words.remove(pick(words.size(), words::get)));
            }
            bag.add(table.cards());
            Animal.ALL.forEach(animal -> bag.deal(animal.count, den(animal)));
        });
    }

    @Override
    protected void step() {
        Seat guide = Seat.of(clues.size() % 2);
        var word = Group.text("clue", Text.of("clue.word"), 30, List.of(list.shrug));
        var clue = Compound.of(Text.of("clue.give"), List.of(word, COUNT), picks -> check(picks, picks.text(word)));
        quietly(() -> ask(guide, "clue")
                .option(clue, picks -> {
                    clues.add(1, Text.of("clue", picks.text(word), picks.number(COUNT)));
                    tell("clue.given", guide, clues.top());
                    guess(guide, picks.number(COUNT) + 1, false);
                })
                .choose());
    }

    private Optional<Compound.Picks<Move>> check(Compound.Picks<Move> picks, String clue) {
        if (clue.contains(" ")) {
            return picks.refuse(Text.of("clue.spaces"));
        }
        List<String> given = table.where(word -> isOpen(word) && list.givesAway(clue, word));
        return given.isEmpty() ? Optional.of(picks) : picks.refuse(Text.of("clue.on-table", given.get(0)));
    }

    private void guess(Seat guide, int left, boolean mayPass) {
        ask(team(guide).without(guide), "guess")
                .prompt(Text.of("ask.guess", Info.teamName(guide.index()), clues.top(), left))
                .choose((guesser, may) -> {
                    may.option("guess", table.where(this::isOpen), word -> {
                        if (uncover(guesser, word) == Animal.ALL.get(guide.index()) && left > 1) {
                            guess(guide, left - 1, true);
                        }
                    });
                    if (mayPass) {
                        may.option("pass", () -> tell("guess.stop", guesser));
                    }
                });
    }

    private Animal uncover(Seat guesser, String word) {
        Animal animal = behind(word, GUIDES).orElseThrow();
        tell("guess." + animal.text(), guesser, word);
        den(animal).reveal(word);
        guessed.add(1, word);
        if (animal == Animal.BEAR || (animal != Animal.HEDGEHOG && den(animal).count(this::isOpen) == 0)) {
            int winners = animal == Animal.BEAR ? (guesser.index() + 1) % 2 : Animal.ALL.indexOf(animal);
            key.forEach(Zone::reveal);
            end(Outcome.win(team(Seat.of(winners))).because(Text.of("end." + animal.text(), Info.teamName(winners))));
        }
        return animal;
    }

    private Optional<Animal> behind(String word, Seats viewer) {
        return Animal.ALL.stream()
                .filter(animal -> den(animal).knownTo(viewer).contains(word))
                .findFirst();
    }

    private Zone<String> den(Animal animal) {
        return key.get(Animal.ALL.indexOf(animal));
    }

    private boolean isOpen(String word) {
        return !guessed.contains(word);
    }

    @Override
    protected View view(Seats viewer) {
        List<String> words = table.cards();
        Grid grid = Grid.of("words", SIDE, SIDE, at -> spot(words.get(at.row() * SIDE + at.column()), viewer));
        Table score = Table.of("clues", List.of(heading(Animal.FOX), heading(Animal.OWL)));
        List<Spot> given = clues.cards().stream().map(Spot::of).toList();
        // The last two rounds: more would crowd out the words on a phone.
        for (int at = Math.max(0, (given.size() - 3) / 2 * 2); at < given.size(); at += 2) {
            score = score.row(List.of(given.get(at), at + 1 < given.size() ? given.get(at + 1) : Spot.empty()));
        }
        List<Panel> roles = new ArrayList<>();
        seats().forEach(seat -> roles.add(Panel.of(seat).fact(Text.of(GUIDES.contains(seat) ? "guide" : "guesser"))));
        return Scene.of(grid.edges(List.of(), List.of()), score, Seating.of(roles))
                .colours("#26345c", "#a8481c");
    }

    private Spot heading(Animal animal) {
        return animal.on(Spot.of(Text.of("left." + animal.text(), den(animal).count(this::isOpen))), "found");
    }

    private Spot spot(String word, Seats viewer) {
        Spot plain = Spot.of(Text.plain(word)).choosing(choices(viewer, word));
        return behind(word, viewer)
                .map(animal -> isOpen(word) ? animal.on(plain, "hidden") : animal.on(Spot.empty(), "found"))
                .orElse(plain);
    }
}

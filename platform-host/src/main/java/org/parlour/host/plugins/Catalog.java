package org.parlour.host.plugins;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/** The games and bots that were found at one moment, and what could not be loaded. It is immutable. */
public final class Catalog {
    static final Words WORDS = Words.engine().with(Folder.of(Catalog.class, "parlour.plugins"));

    private final SortedMap<String, Game> games = new TreeMap<>();
    private final Bots bots;
    private final List<Message> warnings;

    Catalog(List<Game> games, Bots bots, List<Message> warnings) {
        games.forEach(game -> this.games.putIfAbsent(game.info().id(), game));
        this.bots = bots;
        this.warnings = List.copyOf(warnings);
    }

    /** A catalog of games that are already at hand, with the built-in bots. */
    public static Catalog of(Game... games) {
        return new Catalog(List.of(games), Bots.builtIn(), List.of());
    }

    /** The games, by id. */
    public List<Game> games() {
        return List.copyOf(games.values());
    }

    /** The game with an id, in any case. */
    public Optional<Game> find(String id) {
        return Optional.ofNullable(games.get(Spelling.tidy(id)));
    }

    /**
     * The game with an id, in any case.
     *
     * @throws org.parlour.engine.text.InputException naming the games that there are
     */
    public Game game(String id) {
        return find(id).orElseThrow(
                        () -> WORDS.refuse("plugins.unknown", Spelling.echo(id), Spelling.advice(id, games.keySet())));
    }

    /** The built-in bots and the plugins'. */
    public Bots bots() {
        return bots;
    }

    /** One sentence for each plugin that was passed over, naming the file and the cure. */
    public List<Message> warnings() {
        return warnings;
    }
}

package org.parlour.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.engine.step.StepRecorder;

/** The choices for a new match. Only the players must be given. */
public final class MatchBuilder {
    private final Game game;
    private final Map<String, String> options = new LinkedHashMap<>();
    private List<String> players = List.of();
    private Map<String, String> bots = Map.of();
    private Dice dice = Chance.secure();

    MatchBuilder(Game game) {
        this.game = game;
    }

    /** Seats these people, in order. */
    public MatchBuilder players(String... names) {
        players = List.of(names);
        bots = Map.of();
        return this;
    }

    /** Seats the roster's people and bots. */
    public MatchBuilder players(Roster roster) {
        players = roster.names();
        bots = roster.bots();
        return this;
    }

    /** Chooses one option. */
    public MatchBuilder option(String key, String value) {
        options.put(key, value);
        return this;
    }

    /** Chooses several options. */
    public MatchBuilder options(Map<String, String> chosen) {
        options.putAll(chosen);
        return this;
    }

    /** Uses these dice in place of {@linkplain Chance#secure() secure} ones. */
    public MatchBuilder dice(Dice dice) {
        this.dice = dice;
        return this;
    }

    /**
     * Sets the match up and runs it to its first decision.
     *
     * @throws org.parlour.engine.text.InputException if the players or options are refused
     */
    public Match start() {
        return new Match(
                game, Settings.of(game, players.size(), options), players, bots, new StepRecorder(dice, true), dice);
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.Roster;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.launcher.console.Console;

/** The players and options of a new match. It says who is seated as they are added. */
final class Lobby {
    private final Game game;
    private final Bots bots;
    private final Environment environment;
    private final Console console;
    private final Words words;
    private final Roster roster = new Roster();
    private final Map<String, String> options = new LinkedHashMap<>();

    Lobby(Game game, Bots bots, Environment environment) {
        this.game = game;
        this.bots = bots;
        this.environment = environment;
        this.console = environment.console();
        this.words = environment.words();
    }

    void addPerson(String name) {
        say(roster.add(name));
        sayTeams();
    }

    void addBot(String kind) {
        // Refuses one that cannot play, before it is listed.
        bots.player(game, kind);
        say(roster.addBot(Spelling.tidyBot(kind), environment.language()));
        sayTeams();
    }

    private void sayTeams() {
        List<String> names = roster.names();
        List<Seats> teams = game.info().seatsOfTeams(names.size());
        Words own = Words.of(game).naming(names).in(environment.language());
        for (int index = 0; index < teams.size() && names.size() >= game.info().minPlayers(); index++) {
            console.say(words.say(
                    "parlour.lobby.team", own.say(Info.teamName(index)), own.say(Text.plain(teams.get(index)))));
        }
    }

    /** Seats as few nameless people as the game needs. */
    void seatUnnamed() {
        for (int number = 1; number <= game.info().minPlayers(); number++) {
            addPerson(words.say("parlour.seat", number));
        }
    }

    void choose(Map<String, String> chosen) {
        Map<String, String> changed = new LinkedHashMap<>(options);
        changed.putAll(chosen);
        requirePossible(changed);
        options.putAll(chosen);
    }

    /** The match of those who were named on the command line. */
    MatchBuilder match() {
        return match("parlour.lobby.few.flag");
    }

    /** If players are lacking, the refusal ends with the advice under the key. */
    private MatchBuilder match(String adviceKey) {
        if (lacking() > 0) {
            try {
                Settings.of(game, roster.names().size(), options);
            } catch (InputException e) {
                throw !game.info().suitsBots()
                        ? e
                        : words.refuse(adviceKey, e, String.join(",", Collections.nCopies(lacking(), Bots.USUAL)));
            }
        }
        return Match.of(game).players(roster).options(options);
    }

    private int lacking() {
        return Math.max(0, game.info().minPlayers() - roster.names().size());
    }

    /** Sets the match up on trial, so that a refusal comes while the person can still put it right. A solo game needs no name. */
    MatchBuilder triedMatch() {
        if (roster.names().isEmpty() && game.info().minPlayers() == 1) {
            seatUnnamed();
        }
        match("parlour.lobby.few").dice(Chance.seeded(0)).start();
        return match();
    }

    /** Those that can play the game. */
    List<String> kindsOfBot() {
        return bots.ids(game).stream().filter(this::canPlay).toList();
    }

    /** Some kinds find out only when they are made that a game is not for them. */
    private boolean canPlay(String kind) {
        try {
            bots.player(game, kind);
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    void drawLots() {
        roster.drawLots(Chance.secure());
        console.say(words.say("parlour.name.list", roster.names()));
        sayTeams();
    }

    /** Seats as many bots as the game still needs. */
    void fill() {
        if (lacking() == 0) {
            throw words.refuse("parlour.lobby.enough");
        }
        // Refuses before any is seated.
        bots.player(game, Bots.USUAL);
        while (lacking() > 1) {
            roster.addBot(Bots.USUAL, environment.language());
        }
        // The list of players is said once, when it is whole.
        addBot(Bots.USUAL);
    }

    /** Each that has been chosen, as {@code KEY=VALUE}. */
    List<String> chosenOptions() {
        return options.entrySet().stream().map(Object::toString).toList();
    }

    /** Refuses options that would be wrong however many more players came. */
    private void requirePossible(Map<String, String> chosen) {
        List<InputException> refusals = new ArrayList<>();
        int fewest = Math.max(game.info().minPlayers(), roster.names().size());
        for (int players = fewest; players <= game.info().maxPlayers(); players++) {
            try {
                Settings.of(game, players, chosen);
                return;
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        throw refusals.get(0);
    }

    void requireSeat() {
        if (roster.names().size() >= game.info().maxPlayers()) {
            throw words.refuse("parlour.lobby.full");
        }
    }

    private void say(Message message) {
        console.say(message.in(environment.language()));
    }
}

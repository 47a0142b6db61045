package org.parlour.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What the platform knows of a game before it starts. It is immutable: each method that adds returns a new one. */
public final class Info {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    private enum Trait {
        SECRETS,
        COOPERATIVE,
        TEAM_CHAT,
        NO_BOTS
    }

    private final String id;
    private final int minPlayers;
    private final int maxPlayers;
    private final int rules;
    private final List<Option<?>> options;
    private final int teams;
    private final Set<Trait> traits;

    private Info(
            String id,
            int minPlayers,
            int maxPlayers,
            int rules,
            List<Option<?>> options,
            int teams,
            Set<Trait> traits) {
        this.id = id;
        this.minPlayers = minPlayers;
        this.maxPlayers = maxPlayers;
        this.rules = rules;
        this.options = options;
        this.teams = teams;
        this.traits = traits;
    }

    /** A game with an id of lower-case letters, digits and hyphens, for some range of 1 to 32 players. */
    public static Info of(String id, int minPlayers, int maxPlayers) {
        requireId("A game's id", id);
        if (minPlayers < 1 || minPlayers > maxPlayers || maxPlayers > Seat.MOST) {
            throw new IllegalArgumentException(
                    "A game is for 1 to " + Seat.MOST + " players, not " + minPlayers + " to " + maxPlayers);
        }
        return new Info(id, minPlayers, maxPlayers, 1, List.of(), 0, Set.of());
    }

    /** Checks a game's id or an option's key. People type them in any case, and records keep them in lower case. */
    static void requireId(String what, String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(what + " is 1 to 64 lower-case letters, digits and hyphens: " + id);
        }
    }

    /**
     * Sets the version of the rules, which is 1 at first. Raise it when a change would make a saved match play
     * differently, and keep playing the old way when {@link Setup#rules()} is lower.
     */
    public Info rules(int version) {
        if (version < 1) {
            throw new IllegalArgumentException("Versions of the rules count from 1, not " + version);
        }
        return new Info(id, minPlayers, maxPlayers, version, options, teams, traits);
    }

    /** The latest version of the rules. */
    public int rules() {
        return rules;
    }

    /**
     * Sets the options that players choose before a match. Each may depend on those before it. Saved matches are read
     * with today's options, so keep every key and value that was ever allowed, and give a new option the default that
     * plays as before.
     */
    public Info options(Option<?> first, Option<?>... more) {
        List<Option<?>> all = new ArrayList<>(List.of(more));
        all.add(0, first);
        if (all.stream().map(Option::key).distinct().count() < all.size()) {
            throw new IllegalArgumentException("Two options of " + id + " have the same key");
        }
        return new Info(id, minPlayers, maxPlayers, rules, List.copyOf(all), teams, traits);
    }

    /** The options that players choose before a match. */
    public List<Option<?>> options() {
        return options;
    }

    /**
     * Declares that some seat cannot see everything. A state must then override {@link State#resample}. A script seldom
     * needs this, since its zones say so.
     */
    public Info withSecrets() {
        return with(Trait.SECRETS);
    }

    /** Whether some seat cannot see everything. */
    public boolean hasSecrets() {
        return traits.contains(Trait.SECRETS);
    }

    /** Declares that the players win or lose together. If all but one resign, the last then does not win. */
    public Info cooperative() {
        return with(Trait.COOPERATIVE);
    }

    /** Whether the players win or lose together. */
    public boolean isCooperative() {
        return traits.contains(Trait.COOPERATIVE);
    }

    /**
     * Declares that the players form so many teams, from 2 to the fewest players. The teams sit in rotation: with two,
     * the seats 0, 2 and 4 are the first team.
     */
    public Info teams(int count) {
        if (count < 2 || count > minPlayers) {
            throw new IllegalArgumentException(id + " can have 2 to " + minPlayers + " teams, not " + count);
        }
        return new Info(id, minPlayers, maxPlayers, rules, options, count, traits);
    }

    /** How many teams there are, or 0. */
    public int teams() {
        return teams;
    }

    /** Each team's seats at a table of so many players. In the rules, use {@link Setup#teams}. */
    public List<Seats> seatsOfTeams(int players) {
        Seats[] seats = new Seats[teams];
        Arrays.fill(seats, Seats.NONE);
        for (int index = 0; index < players && teams > 0; index++) {
            seats[index % teams] = seats[index % teams].with(Seat.of(index));
        }
        return List.of(seats);
    }

    /** The name of the team with this index from 0: the game's key {@code team.1} for the first, or else "Team 1". */
    public static Text teamName(int index) {
        return Text.of("team." + (index + 1)).or(Text.of("parlour.team", index + 1));
    }

    /** Lets each team talk where the others cannot hear. */
    public Info withTeamChat() {
        return with(Trait.TEAM_CHAT);
    }

    /** Whether it has teams with a chat of their own. */
    public boolean hasTeamChat() {
        return teams > 0 && traits.contains(Trait.TEAM_CHAT);
    }

    /** Declares that bots play it badly, as they do a word game. Menus then offer none, though one can still stand in. */
    public Info withoutBots() {
        return with(Trait.NO_BOTS);
    }

    /** Whether menus should offer bots. */
    public boolean suitsBots() {
        return !traits.contains(Trait.NO_BOTS);
    }

    /** The game's name in commands and records. */
    public String id() {
        return id;
    }

    /** The fewest players. */
    public int minPlayers() {
        return minPlayers;
    }

    /** The most players. */
    public int maxPlayers() {
        return maxPlayers;
    }

    private Info with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Info(id, minPlayers, maxPlayers, rules, options, teams, more);
    }
}

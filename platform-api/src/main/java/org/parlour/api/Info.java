package org.parlour.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What the platform knows of a game before it starts. It is immutable: each method that adds returns a new one. */
public final class Info {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    private final String id;
    private final int minPlayers;
    private final int maxPlayers;
    private final int rules;
    private final List<Option<?>> options;
    private final boolean secrets;
    private final boolean cooperative;

    private Info(
            String id,
            int minPlayers,
            int maxPlayers,
            int rules,
            List<Option<?>> options,
            boolean secrets,
            boolean cooperative) {
        this.id = id;
        this.minPlayers = minPlayers;
        this.maxPlayers = maxPlayers;
        this.rules = rules;
        this.options = options;
        this.secrets = secrets;
        this.cooperative = cooperative;
    }

    /** A game with an id of lower-case letters, digits and hyphens, for some range of 1 to 32 players. */
    public static Info of(String id, int minPlayers, int maxPlayers) {
        requireId("A game's id", id);
        if (minPlayers < 1 || minPlayers > maxPlayers || maxPlayers > Seat.MOST) {
            throw new IllegalArgumentException(
                    "A game is for 1 to " + Seat.MOST + " players, not " + minPlayers + " to " + maxPlayers);
        }
        return new Info(id, minPlayers, maxPlayers, 1, List.of(), false, false);
    }

    /** People type these in any case, and records keep them in lower case. */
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
        return new Info(id, minPlayers, maxPlayers, version, options, secrets, cooperative);
    }

    /** The latest version of the rules. */
    public int rules() {
        return rules;
    }

    /**
     * Sets what can be chosen. Each option may depend on those before it. Saved matches are read with today's options,
     * so keep every key and value that was ever allowed, and give a new option the default that plays as before.
     */
    public Info options(Option<?> first, Option<?>... more) {
        List<Option<?>> all = new ArrayList<>(List.of(more));
        all.add(0, first);
        if (all.stream().map(Option::key).distinct().count() < all.size()) {
            throw new IllegalArgumentException("Two options of " + id + " have the same key");
        }
        return new Info(id, minPlayers, maxPlayers, rules, List.copyOf(all), secrets, cooperative);
    }

    /** What can be chosen. */
    public List<Option<?>> options() {
        return options;
    }

    /** Declares that some seat cannot see everything. The game must then {@link State#resample}. */
    public Info withSecrets() {
        return new Info(id, minPlayers, maxPlayers, rules, options, true, cooperative);
    }

    /** Whether some seat cannot see everything. */
    public boolean hasSecrets() {
        return secrets;
    }

    /**
     * Declares that the players win or lose together, so that the last one left does not win by the others' resigning.
     */
    public Info cooperative() {
        return new Info(id, minPlayers, maxPlayers, rules, options, secrets, true);
    }

    /** Whether the players win or lose together. */
    public boolean isCooperative() {
        return cooperative;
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
}

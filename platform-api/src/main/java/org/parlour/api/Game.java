package org.parlour.api;

/**
 * A game's rules: the service that a plugin jar provides.
 *
 * <p>One instance serves every match on every thread, so it holds nothing that changes. Its text, rules page and
 * pictures are in the jar's {@code META-INF/parlour/ID/}.
 */
public interface Game {
    /** The game's id, its numbers of players and its options. */
    Info info();

    /**
     * Sets a match up and runs it to its first decision.
     *
     * @throws SetupException if the options, each valid alone, do not go together
     */
    State<?> start(Setup setup, Context context);
}

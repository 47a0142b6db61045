package org.parlour.testkit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.Refusal;
import org.parlour.engine.text.Words;

/**
 * A match told as a story, for a test. It starts when first played or looked at, so choose players and options first.
 *
 * <pre>{@code
 * scenario(game).players("Ann", "Bob").option("start", "60").dice(3, 2).play("roll").log()
 * }</pre>
 */
public final class Scenario {
    private final MatchBuilder builder;
    private final Deque<String> script = new ArrayDeque<>();
    private final Dice unscripted = Chance.seeded(0);
    private Locale language = Locale.ENGLISH;
    private @Nullable Match match;

    private Scenario(Game game) {
        builder = Match.of(game)
                .dice((count, name) -> script.isEmpty()
                        ? unscripted.pick(count, name)
                        : Chance.scripted(List.of(script.remove()), unscripted).pick(count, name));
    }

    /** A scenario of the game. */
    public static Scenario scenario(Game game) {
        return new Scenario(game);
    }

    /** Seats these players. */
    public Scenario players(String... names) {
        setup().players(names);
        return this;
    }

    /** Chooses an option. */
    public Scenario option(String key, String value) {
        setup().option(key, value);
        return this;
    }

    /**
     * Sets the next chance outcomes by their names, such as {@code 5} for a die or {@code "sword"} for a card. Those of
     * the deal count too. When they run out, the outcomes are random, but the same in every run.
     */
    public Scenario dice(Object... outcomes) {
        for (Object outcome : outcomes) {
            script.add(outcome.toString());
        }
        return this;
    }

    /** Reads the log and refusals in a language, such as {@code zh}, in place of English. */
    public Scenario language(String tag) {
        language = Locale.forLanguageTag(tag);
        return this;
    }

    /** Plays each move for the first seat that must decide, and fails if one is refused. */
    public Scenario play(String... moves) {
        for (String move : moves) {
            playAs(match().name(decider()), move);
        }
        return this;
    }

    /** Plays a move for one player, and fails if it is refused. */
    public Scenario playAs(String player, String move) {
        match().play(match().seat(player), move).ifPresent(refusal -> {
            throw new AssertionError(player + " cannot play " + move + ": " + words().say(refusal.reason()));
        });
        return this;
    }

    /** Why the first seat that must decide cannot play the move. Fails if it can. */
    public String refusal(String move) {
        return refusalOf(match().name(decider()), move);
    }

    /** Why the player cannot play the move. Fails if they can. */
    public String refusalOf(String player, String move) {
        Refusal refusal = match().play(match().seat(player), move)
                .orElseThrow(() -> new AssertionError(player + " was allowed to play " + move));
        return words().say(refusal.reason());
    }

    /** The legal moves of the first seat that must decide. */
    public List<String> moves() {
        return match().moves(decider()).stream().map(Move::text).toList();
    }

    /** The names of those who must decide. */
    public List<String> acting() {
        return match().phase().acting().toList().stream().map(match()::name).toList();
    }

    /** The whole log, secrets and all. */
    public List<String> log() {
        return log(match().seats());
    }

    /** The log as one player heard it. */
    public List<String> log(String player) {
        return log(Seats.of(match().seat(player)));
    }

    private List<String> log(Seats viewer) {
        return match().events(viewer).stream()
                .map(event -> words().say(event.text()))
                .toList();
    }

    /** The view of one who sees every seat's secrets, cast to the type. */
    public <V extends View> V view(Class<V> type) {
        return type.cast(match().view(match().seats()));
    }

    /** One player's view, cast to the type. */
    public <V extends View> V view(String player, Class<V> type) {
        return type.cast(match().view(Seats.of(match().seat(player))));
    }

    /** How the game ended. Fails if it has not. */
    public Outcome outcome() {
        return match().phase().outcome().orElseThrow(() -> new AssertionError("The game waits for " + acting()));
    }

    /** The match itself. */
    public Match match() {
        if (match == null) {
            match = builder.start();
        }
        return match;
    }

    private MatchBuilder setup() {
        if (match != null) {
            throw new IllegalStateException("Choose players and options before the first move or look");
        }
        return builder;
    }

    private Seat decider() {
        return match().phase().isOver() ? Seat.FIRST : match().phase().acting().first();
    }

    private Words words() {
        return match().words().in(language);
    }
}

package org.parlour.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.input.WebWording;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;

/** A checked setup: a number of players that the game allows, and a value for every option. */
public final class Settings implements Setup {
    private final int players;
    private final int rules;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();

    /** The option that is being read, if somebody chose its value. A default that is refused is another option's fault. */
    private @Nullable String reading;

    private List<Seats> teams = List.of();

    private Settings(int players, int rules) {
        this.players = players;
        this.rules = rules;
    }

    /**
     * Checks the choices against the game's latest rules, and fills in the rest.
     *
     * @throws InputException if the game does not take that many players, an option or a value
     */
    public static Settings of(Game game, int players, Map<String, String> chosen) {
        // Only a new match is held to these: a stored one opens whatever the limits are today.
        chosen.forEach((typedKey, value) -> {
            String key = Spelling.tidy(Spelling.echo(typedKey));
            if (Limit.OPTION_VALUE.isExceededBy(value.length())) {
                throw SetupRefusal.of(
                        game, new SetupException("parlour.option.long", key, Limit.OPTION_VALUE.notice()), key);
            }
            if (value.chars().anyMatch(sign -> Character.isISOControl(sign) && !Character.isWhitespace(sign))) {
                throw SetupRefusal.of(game, new SetupException("parlour.option.control", key), key);
            }
        });
        return of(game, game.info().rules(), players, chosen);
    }

    static Settings of(Game game, int rules, int players, Map<String, String> chosen) {
        Settings settings = new Settings(players, rules);
        try {
            PluginCall.as(game, () -> settings.fill(game.info(), WebWording.nameOf(game), chosen));
        } catch (SetupException e) {
            throw SetupRefusal.of(game, e, settings.reading);
        } catch (Throwable e) {
            throw new RulesException(game, e);
        }
        return settings;
    }

    /** Every option, spelled out, in the game's order. */
    public Map<String, String> options() {
        return Collections.unmodifiableMap(texts);
    }

    @Override
    public int players() {
        return players;
    }

    @Override
    public List<Seats> teams() {
        return teams;
    }

    @Override
    public int rules() {
        return rules;
    }

    @Override
    @SuppressWarnings("unchecked") // The value under a key was parsed by the option with that key.
    public <T> T get(Option<T> option) {
        Object value = values.get(option.key());
        if (value == null) {
            throw new IllegalStateException("Info.options must list " + option.key() + ", before any that reads it");
        }
        return (T) value;
    }

    private Settings fill(Info info, Message game, Map<String, String> chosen) {
        if (rules < 1 || rules > info.rules()) {
            throw new SetupException("parlour.setup.rules", game, rules, info.rules());
        }
        if (players < info.minPlayers() || players > info.maxPlayers()) {
            String key = info.minPlayers() == info.maxPlayers() ? "parlour.setup.exactly" : "parlour.setup.players";
            throw new SetupException(key, game, info.minPlayers(), info.maxPlayers(), players);
        }
        teams = info.seatsOfTeams(players);
        Map<String, String> typed = byKey(info, game, chosen);
        for (Option<?> option : info.options()) {
            String text = typed.get(option.key());
            reading = text != null ? option.key() : null;
            text = text != null ? text : option.fallback(this);
            text = checked(option, option.values() instanceof Option.FreeText ? text.strip() : Spelling.tidy(text));
            values.put(option.key(), option.parse(text, this));
            texts.put(option.key(), text);
        }
        return this;
    }

    private static Map<String, String> byKey(Info info, Message game, Map<String, String> chosen) {
        List<String> keys = new ArrayList<>();
        info.options().forEach(option -> keys.add(option.key()));
        Map<String, String> typed = new HashMap<>();
        chosen.forEach((typedKey, value) -> {
            String key = Spelling.tidy(Spelling.echo(typedKey));
            if (!keys.contains(key)) {
                throw new SetupException("parlour.option.unknown", game, key, Spelling.advice(key, keys));
            }
            if (typed.put(key, value) != null) {
                throw new SetupException("parlour.option.twice", key);
            }
        });
        return typed;
    }

    private static String checked(Option<?> option, String text) {
        if (option.values() instanceof Option.Choice choice && !choice.words().contains(text)) {
            throw new SetupException(
                    "parlour.option.choice", option.key(), Spelling.echo(text), Spelling.advice(text, choice.words()));
        }
        if (option.values() instanceof Option.Range range) {
            long number = wholeNumber(text);
            if (number < range.min() || number > range.max()) {
                throw new SetupException(
                        "parlour.option.range", option.key(), Spelling.echo(text), range.min(), range.max());
            }
            return Long.toString(number);
        }
        return text;
    }

    /** The number in any script's digits, or else one that is in no range. */
    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            return Long.MIN_VALUE;
        }
    }
}

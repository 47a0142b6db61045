package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.api.Game;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/**
 * Several settings of one game to simulate, each with the same seed.
 *
 * @param options each {@code KEY=A,B,C} or {@code KEY=5..30}, where {@code \,} is a comma in a value
 * @param players the numbers of players, or none for one to each bot
 */
public record Sweep(List<String> options, List<Integer> players) {
    private static final Pattern COMMA = Pattern.compile("(?<!\\\\)[,，]");
    private static final Pattern RANGE = Pattern.compile("(-?\\p{Nd}{1,9}) ?\\.\\. ?(-?\\p{Nd}{1,9})");

    public Sweep {
        options = List.copyOf(options);
        players = List.copyOf(new LinkedHashSet<>(players));
    }

    /** The keys of the options that vary. */
    public List<String> keys() {
        return List.of(
                options.stream().map(option -> Spelling.tidy(split(option)[0])).toArray(String[]::new));
    }

    /**
     * One for each combination. A smaller table takes the first of the bots, and a larger one repeats the last.
     *
     * @param fixed the options that do not vary
     * @throws InputException if any combination is refused, or there are too many
     */
    public List<Simulation> simulations(
            Game game, long seed, List<String> bots, Map<String, String> fixed, Bots known) {
        List<Map<String, String>> combinations = combinations(fixed);
        List<Simulation> simulations = new ArrayList<>();
        for (int count : players.isEmpty() ? List.of(bots.size()) : players) {
            for (Map<String, String> chosen : combinations) {
                try {
                    Settings unused = Settings.of(game, count, chosen);
                    List<String> seated = new ArrayList<>(bots.subList(0, Math.min(count, bots.size())));
                    seated.addAll(Collections.nCopies(count - seated.size(), bots.get(bots.size() - 1)));
                    simulations.add(Simulation.of(game, seed, seated, chosen, known));
                } catch (InputException e) {
                    throw combinations.size() == 1
                            ? e
                            : Words.engine().refuse("parlour.sweep.refused", Spelling.echo(chosen.toString()), e);
                }
            }
        }
        return List.copyOf(simulations);
    }

    private List<Map<String, String>> combinations(Map<String, String> fixed) {
        List<Map<String, String>> combinations = List.of(fixed);
        requireFew(players.size());
        for (String option : options) {
            String key = Spelling.tidy(split(option)[0]);
            if (combinations.get(0).containsKey(key)) {
                throw Words.engine().refuse("parlour.option.twice", Spelling.echo(key));
            }
            Set<String> values = values(split(option)[1]);
            requireFew((long) combinations.size() * values.size() * Math.max(1, players.size()));
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> combination : combinations) {
                for (String value : values) {
                    Map<String, String> next = new LinkedHashMap<>(combination);
                    next.put(key, value);
                    longer.add(next);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    private static Set<String> values(String list) {
        Set<String> values = new LinkedHashSet<>();
        for (String item : COMMA.split(list, -1)) {
            String value = item.replace("\\,", ",").replace("\\，", "，").strip();
            Matcher range = RANGE.matcher(Spelling.tidy(value));
            if (range.matches()) {
                int one = Integer.parseInt(range.group(1));
                int other = Integer.parseInt(range.group(2));
                requireFew(values.size() + Math.abs((long) one - other) + 1);
                IntStream.rangeClosed(Math.min(one, other), Math.max(one, other))
                        .forEach(number -> values.add(Integer.toString(number)));
            } else {
                values.add(value);
            }
        }
        return values;
    }

    private static String[] split(String option) {
        String[] parts = option.split("[=＝]", 2);
        if (parts.length < 2) {
            throw Words.engine().refuse("parlour.sweep.form", Spelling.echo(option));
        }
        return parts;
    }

    private static void requireFew(long settings) {
        if (Limit.SWEEP.isExceededBy(settings)) {
            throw Words.engine().refuse("parlour.sweep.many", Limit.SWEEP.notice());
        }
    }
}

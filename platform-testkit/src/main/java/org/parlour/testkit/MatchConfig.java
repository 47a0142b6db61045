package org.parlour.testkit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** A number of players and a choice of options. */
record MatchConfig(int players, Map<String, String> options) {
    private static final List<String> NAMES = List.of("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal");

    /** Every player count, with the fixed options alone and then with one other changed at a time. */
    static List<MatchConfig> all(Info info, Map<String, String> fixed) {
        List<Map<String, String>> choices = new ArrayList<>(List.of(fixed));
        for (Option<?> option : info.options()) {
            for (String value : values(option)) {
                Map<String, String> choice = new LinkedHashMap<>(fixed);
                choice.putIfAbsent(option.key(), value);
                choices.add(choice);
            }
        }
        return choices.stream()
                .distinct()
                .flatMap(choice -> IntStream.rangeClosed(info.minPlayers(), info.maxPlayers())
                        .mapToObj(players -> new MatchConfig(players, choice)))
                .toList();
    }

    private static List<String> values(Option<?> option) {
        if (option.values() instanceof Option.Range range) {
            return List.of(Integer.toString(range.min()), Integer.toString(range.max()));
        }
        return option.values() instanceof Option.Choice choice ? choice.words() : List.of();
    }

    static String name(Seat seat) {
        return seat.index() < NAMES.size() ? NAMES.get(seat.index()) : "Player " + (seat.index() + 1);
    }

    List<String> names() {
        return seats().toList().stream().map(MatchConfig::name).toList();
    }

    Seats seats() {
        return Seats.all(players);
    }
}

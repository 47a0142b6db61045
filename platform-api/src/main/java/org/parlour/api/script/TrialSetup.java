package org.parlour.api.script;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seats;
import org.parlour.api.Setup;

/** A setup with at most one option away from its default, for finding out what zones a game has before any match. */
record TrialSetup(Info info, int players, String key, String text) implements Setup {
    /** Every number of players, with the defaults, each word of each choice, and both ends of each range. */
    static Stream<Setup> all(Info info) {
        return IntStream.rangeClosed(info.minPlayers(), info.maxPlayers())
                .boxed()
                .flatMap(players -> Stream.concat(
                        Stream.of(new TrialSetup(info, players, "", "")),
                        info.options().stream()
                                .flatMap(option ->
                                        texts(option).map(text -> new TrialSetup(info, players, option.key(), text)))));
    }

    private static Stream<String> texts(Option<?> option) {
        if (option.values() instanceof Option.Range range) {
            return Stream.of(range.min(), range.max()).map(String::valueOf);
        }
        return option.values() instanceof Option.Choice choice ? choice.words().stream() : Stream.empty();
    }

    @Override
    public int rules() {
        return info.rules();
    }

    @Override
    public List<Seats> teams() {
        return info.seatsOfTeams(players);
    }

    @Override
    public <T> T get(Option<T> option) {
        return option.parse(option.key().equals(key) ? text : option.fallback(this), this);
    }
}

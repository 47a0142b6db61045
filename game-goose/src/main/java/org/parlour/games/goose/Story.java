package org.parlour.games.goose;

import java.util.Locale;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** Puts one roll into words, as one line of the log. */
record Story(Variant variant, Seat mover, Route route) {
    /** The whole line, given what happened at the end of the route and to whom. */
    Text ending(Arrival arrival, Seat met) {
        Text line = Text.of("log.rolls", mover, route.firstDie(), route.secondDie());
        for (Route.Leg leg : route.legs()) {
            line = line.then(Text.of(key("leg.", leg.kind()), mover, square(route.from()), destination(leg.to())));
        }
        return arrival == Arrival.QUIET
                ? line
                : line.then(Text.of(key("arrival.", arrival), mover, met, square(route.end()), square(route.from())));
    }

    /** "Start", or the number. */
    static Text square(int square) {
        return square == Variant.START ? Text.of("name.start") : Text.plain(square);
    }

    private Text destination(int square) {
        Landmark landmark = variant.at(square);
        return switch (landmark) {
            case NONE, START, FINISH -> square(square);
            case BRIDGE -> Text.of("name.bridge");
            default -> Text.of("log.landmark", square, Text.of("name." + landmark.word()));
        };
    }

    private static String key(String prefix, Enum<?> constant) {
        return prefix + constant.name().toLowerCase(Locale.ROOT);
    }
}

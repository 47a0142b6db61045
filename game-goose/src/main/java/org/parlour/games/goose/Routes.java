package org.parlour.games.goose;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Every route of one variant, worked out once so that a roll is only a look-up. */
final class Routes {
    static final int SIDES = 6;
    private static final Map<Variant, Routes> ALL = new EnumMap<>(Variant.class);

    static {
        for (Variant variant : Variant.values()) {
            ALL.put(variant, new Routes(variant));
        }
    }

    private final Route[][][] routes = new Route[Variant.FINISH][SIDES][SIDES];

    private Routes(Variant variant) {
        for (int from = 0; from < Variant.FINISH; from++) {
            for (int first = 1; first <= SIDES; first++) {
                for (int second = 1; second <= SIDES; second++) {
                    routes[from][first - 1][second - 1] = Route.of(variant, from, first, second);
                }
            }
        }
    }

    static Routes of(Variant variant) {
        return Objects.requireNonNull(ALL.get(variant));
    }

    Route from(int square, int firstDie, int secondDie) {
        return routes[square][firstDie - 1][secondDie - 1];
    }
}

package org.parlour.games.goose;

import java.util.ArrayList;
import java.util.List;

/** Where two dice take a token that has the track to itself, leg by leg. */
record Route(int from, int firstDie, int secondDie, List<Leg> legs, int end) {
    /** One stretch of the way. */
    record Leg(Kind kind, int to) {}

    /** Why a token travels a leg. */
    enum Kind {
        MOVE,
        AGAIN,
        BOUNCE,
        OPENING,
        BRIDGE,
        MAZE,
        DEATH;

        /** Whether the token counts its way over the squares between, or leaps them. */
        boolean isWalked() {
            return this == MOVE || this == AGAIN || this == BOUNCE;
        }
    }

    static Route of(Variant variant, int from, int firstDie, int secondDie) {
        List<Leg> legs = new ArrayList<>();
        int sum = firstDie + secondDie;
        if (variant == Variant.CLASSIC && from == Variant.START && sum == 9) {
            // The geese would otherwise carry a nine all the way to 63.
            legs.add(new Leg(Kind.OPENING, Math.min(firstDie, secondDie) == 4 ? 53 : 26));
        } else {
            walk(variant, Kind.MOVE, from, sum, legs);
        }
        switch (variant.at(end(legs))) {
            case BRIDGE -> legs.add(new Leg(Kind.BRIDGE, 12));
            case MAZE -> legs.add(new Leg(Kind.MAZE, 30));
            case DEATH -> legs.add(new Leg(Kind.DEATH, Variant.START));
            default -> {}
        }
        return new Route(from, firstDie, secondDie, List.copyOf(legs), end(legs));
    }

    private static void walk(Variant variant, Kind kind, int from, int stride, List<Leg> legs) {
        int excess = from + stride - Variant.FINISH;
        legs.add(new Leg(kind, Math.min(from + stride, Variant.FINISH)));
        if (excess > 0) {
            legs.add(new Leg(Kind.BOUNCE, Variant.FINISH - excess));
        }
        if (variant.at(end(legs)) == Landmark.GOOSE) {
            walk(variant, Kind.AGAIN, end(legs), excess > 0 ? -stride : stride, legs);
        }
    }

    private static int end(List<Leg> legs) {
        return legs.get(legs.size() - 1).to();
    }

    /** Every square that the token touches after it leaves, the last included. */
    List<Integer> squares() {
        List<Integer> squares = new ArrayList<>();
        int square = from;
        for (Leg leg : legs) {
            while (square != leg.to()) {
                square = leg.kind().isWalked() ? square + Integer.signum(leg.to() - square) : leg.to();
                squares.add(square);
            }
        }
        return squares;
    }
}

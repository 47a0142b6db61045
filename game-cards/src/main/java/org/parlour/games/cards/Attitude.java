package org.parlour.games.cards;

/** What a bot makes of another player, from its own role and from what everyone has seen. Friends come first. */
enum Attitude {
    /** The king, to someone who loses if he dies now. */
    PROTECTED,
    FRIEND,
    UNSURE,
    FOE,
    /** The foe to go for first. */
    MAIN_FOE;

    static Attitude of(Players players, Player viewer, Player other) {
        Role role = viewer.role();
        if (other.isKing()) {
            return role == Role.REBEL || players.living().size() == 2 ? MAIN_FOE : PROTECTED;
        }
        int enmity = role == Role.REBEL ? -other.treason.get() : other.treason.get();
        if (enmity > 0) {
            return role == Role.REBEL ? FOE : MAIN_FOE;
        }
        // With the rebels gone, deeds no longer tell the loyalist from the spy.
        boolean rebelsGone = players.countLiving(Role.REBEL) == 0;
        if (!hasHiddenAlly(players, role)) {
            return rebelsGone ? MAIN_FOE : FOE;
        }
        return enmity < 0 && !rebelsGone ? FRIEND : UNSURE;
    }

    private static boolean hasHiddenAlly(Players players, Role role) {
        return switch (role) {
            case KING -> players.countLiving(Role.LOYALIST) > 0;
            case LOYALIST, REBEL -> players.countLiving(role) > 1;
            case SPY -> false;
        };
    }

    boolean isFriendly() {
        return this == PROTECTED || this == FRIEND;
    }

    boolean isHostile() {
        return this == FOE || this == MAIN_FOE;
    }
}

package org.parlour.games.cards;

/** What one player makes of another, from their own role and from what everyone has seen. */
enum Regard {
    /** The king, to someone who loses if he dies now. */
    PROTECTED,
    FRIEND,
    UNSURE,
    FOE,
    /** The foe to go for first. */
    QUARRY;

    static Regard of(Table table, Player viewer, Player other) {
        boolean rebel = viewer.role == Role.REBEL;
        // Which roles are alive is public, though who has them is not.
        int living = 0;
        boolean allyHidden = false;
        boolean rebelsGone = true;
        for (Player player : table.players) {
            if (player.alive) {
                living++;
                rebelsGone &= player.role != Role.REBEL;
                allyHidden |= player != viewer && player.role != Role.KING && viewer.role.winsWith(player.role);
            }
        }
        if (other == table.king()) {
            return rebel || living == 2 ? QUARRY : PROTECTED;
        }
        int enmity = rebel ? -other.treason : other.treason;
        if (enmity > 0) {
            return rebel ? FOE : QUARRY;
        }
        // With the rebels gone, deeds no longer tell the loyalist from the spy.
        if (!allyHidden) {
            return rebelsGone ? QUARRY : FOE;
        }
        return enmity < 0 && !rebelsGone ? FRIEND : UNSURE;
    }

    boolean isFriendly() {
        return this == PROTECTED || this == FRIEND;
    }

    boolean isHostile() {
        return this == FOE || this == QUARRY;
    }
}

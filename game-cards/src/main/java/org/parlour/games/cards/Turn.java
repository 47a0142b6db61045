package org.parlour.games.cards;

import org.parlour.api.Seat;

/** One player's turn, and what has been used in it. All of it is public knowledge. */
final class Turn {
    final int number;
    final Seat seat;
    Stage stage = Stage.JUDGEMENT;
    boolean attacked;
    boolean drank;
    /** What the next Attack will do. */
    int damage = 1;

    int given;
    int exchanged;
    boolean discarded;

    Turn(int number, Seat seat) {
        this.number = number;
        this.seat = seat;
    }

    Turn(Turn other) {
        this(other.number, other.seat);
        stage = other.stage;
        attacked = other.attacked;
        drank = other.drank;
        damage = other.damage;
        given = other.given;
        exchanged = other.exchanged;
        discarded = other.discarded;
    }
}

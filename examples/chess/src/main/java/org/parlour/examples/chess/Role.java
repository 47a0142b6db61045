package org.parlour.examples.chess;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Text;

/** What a piece is, whichever side it is on. */
enum Role {
    PAWN('p', 1),
    KNIGHT('n', 3),
    BISHOP('b', 3),
    ROOK('r', 5),
    QUEEN('q', 9),
    KING('k', 0);

    static final List<Role> ALL = List.of(values());
    static final List<Role> PROMOTIONS = List.of(QUEEN, ROOK, BISHOP, KNIGHT);

    final char letter;

    /** What it is worth, by the usual count. */
    final int pawns;

    Role(char letter, int pawns) {
        this.pawns = pawns;
        this.letter = letter;
    }

    static Optional<Role> of(char letter) {
        return ALL.stream()
                .filter(role -> role.letter == Character.toLowerCase(letter))
                .findFirst();
    }

    @SuppressWarnings("EnumOrdinal") // A board keeps an array by role, for speed.
    int index() {
        return ordinal();
    }

    char capital() {
        return Character.toUpperCase(letter);
    }

    Text title() {
        return Text.of("role." + letter);
    }
}

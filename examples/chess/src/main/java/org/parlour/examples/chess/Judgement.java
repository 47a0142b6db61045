package org.parlour.examples.chess;

import static org.parlour.examples.chess.Squares.bit;

/** How a position stands, in hundredths of a pawn. */
final class Judgement {
    /** With no more pieces and pawns than this, kings come out. */
    private static final int ENDGAME = 14;

    private Judgement() {}

    /** White's lead, once whoever is to move has made their best capture. */
    static int lead(Position position) {
        return worth(position, true) - worth(position, false) + (position.whiteToMove ? 1 : -1) * bestCapture(position);
    }

    private static int worth(Position position, boolean white) {
        boolean endgame = Long.bitCount(position.occupied()) <= ENDGAME;
        int worth = 0;
        for (long pieces = position.side(white); pieces != 0; pieces &= pieces - 1) {
            int square = Squares.first(pieces);
            Role role = position.roleAt(square);
            int file = square % 8;
            int rank = white ? square / 8 : 7 - square / 8;
            int central = Math.min(file, 7 - file) + Math.min(rank, 7 - rank);
            worth += 100 * role.pawns
                    + switch (role) {
                        case PAWN -> endgame ? 4 * rank * rank : rank * rank + 2 * central;
                        case KNIGHT -> 7 * central;
                        case BISHOP -> (rank == 0 ? 0 : 15) + 3 * reach(position, role, square);
                        case ROOK -> 3 * reach(position, role, square);
                        case QUEEN -> reach(position, role, square);
                        case KING -> endgame ? 12 * central : -25 * rank - (file >= 3 && file <= 5 ? 30 : 0);
                    };
        }
        return worth;
    }

    private static int reach(Position position, Role role, int square) {
        return Long.bitCount(Squares.attacks(role, true, square, position.occupied()));
    }

    private static int bestCapture(Position position) {
        int best = 0;
        for (long prey = position.side(!position.whiteToMove) & ~position.all(Role.KING); prey != 0; prey &= prey - 1) {
            int square = Squares.first(prey);
            int worth = 100 * position.roleAt(square).pawns;
            if (worth > best) {
                best = Math.max(best, exchange(position, square, worth, position.whiteToMove, position.occupied()));
            }
        }
        return best;
    }

    /** What a side gains on a square, if both take with their least piece for as long as it pays. */
    private static int exchange(Position position, int square, int prize, boolean white, long left) {
        long takers = position.attackers(square, white, left) & left;
        if (takers == 0) {
            return 0;
        }
        for (Role role : Role.ALL) {
            if ((takers & position.all(role)) != 0) {
                int risked = role == Role.KING ? 10_000 : 100 * role.pawns;
                return Math.max(
                        0,
                        prize
                                - exchange(
                                        position,
                                        square,
                                        risked,
                                        !white,
                                        left & ~bit(Squares.first(takers & position.all(role)))));
            }
        }
        return 0;
    }
}

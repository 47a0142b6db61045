package org.parlour.examples.chess;

import static org.parlour.examples.chess.Squares.bit;

import java.util.ArrayList;
import java.util.List;

/** Which moves are legal. */
final class Rules {
    private Rules() {}

    static List<Ply> moves(Position position) {
        List<Ply> moves = new ArrayList<>(40);
        for (long pieces = position.side(position.whiteToMove); pieces != 0; pieces &= pieces - 1) {
            int from = Squares.first(pieces);
            Role role = position.roleAt(from);
            for (long targets = targets(position, role, from); targets != 0; targets &= targets - 1) {
                int to = Squares.first(targets);
                if (!leavesKingSafe(position, role, from, to)) {
                    continue;
                }
                if (role == Role.PAWN && (bit(to) & Squares.LAST_RANKS) != 0) {
                    Role.PROMOTIONS.forEach(promotion -> moves.add(new Ply(from, to, promotion)));
                } else {
                    moves.add(new Ply(from, to, null));
                }
            }
        }
        addCastling(position, moves);
        return moves;
    }

    static boolean canTakeEnPassant(Position position) {
        int to = Squares.first(position.passed);
        long takers = position.passed == 0
                ? 0
                : position.attackers(to, position.whiteToMove, position.occupied()) & position.all(Role.PAWN);
        for (; takers != 0; takers &= takers - 1) {
            if (leavesKingSafe(position, Role.PAWN, Squares.first(takers), to)) {
                return true;
            }
        }
        return false;
    }

    private static long targets(Position position, Role role, int from) {
        boolean white = position.whiteToMove;
        long attacked = Squares.attacks(role, white, from, position.occupied());
        if (role != Role.PAWN) {
            return attacked & ~position.side(white);
        }
        int forward = white ? 8 : -8;
        long step = bit(from + forward) & ~position.occupied();
        boolean unmoved = from / 8 == (white ? 1 : 6);
        long doubleStep = unmoved && step != 0 ? bit(from + 2 * forward) & ~position.occupied() : 0;
        return step | doubleStep | (attacked & (position.side(!white) | position.passed));
    }

    private static boolean leavesKingSafe(Position position, Role role, int from, int to) {
        long taken = position.taken(role, to);
        long occupied = (position.occupied() & ~bit(from) & ~taken) | bit(to);
        int king = role == Role.KING ? to : position.king(position.whiteToMove);
        return (position.attackers(king, !position.whiteToMove, occupied) & ~taken) == 0;
    }

    /** Nothing may stand between king and rook, and the king may not leave, cross or reach an attacked square. */
    private static void addCastling(Position position, List<Ply> moves) {
        boolean white = position.whiteToMove;
        int king = position.king(white);
        for (long rooks = position.castlers & position.side(white); rooks != 0; rooks &= rooks - 1) {
            int rook = Squares.first(rooks);
            int step = rook > king ? 1 : -1;
            if ((Squares.attacks(Role.ROOK, white, rook, position.occupied()) & bit(king)) != 0
                    && !position.isInCheck(white)
                    && leavesKingSafe(position, Role.KING, king, king + step)
                    && leavesKingSafe(position, Role.KING, king, king + 2 * step)) {
                moves.add(new Ply(king, king + 2 * step, null));
            }
        }
    }
}

package org.parlour.examples.chess;

import static org.parlour.examples.chess.Squares.bit;

import java.util.Arrays;
import java.util.Objects;

/** The pieces, who is to move, and what may still be done. It is immutable. */
final class Position {
    final boolean whiteToMove;

    /** The rooks that may still castle. */
    final long castlers;

    /** The square that a pawn has just passed, or none. */
    final long passed;

    /** Plies since the last capture or pawn move. */
    final int quietPlies;

    final int moveNumber;
    private final long[] byRole;
    private final long whites;
    private final long occupied;

    Position(
            long[] byRole,
            long whites,
            boolean whiteToMove,
            long castlers,
            long passed,
            int quietPlies,
            int moveNumber) {
        this.byRole = byRole;
        this.whites = whites;
        this.whiteToMove = whiteToMove;
        this.castlers = castlers;
        this.passed = passed;
        this.quietPlies = quietPlies;
        this.moveNumber = moveNumber;
        this.occupied = byRole[0] | byRole[1] | byRole[2] | byRole[3] | byRole[4] | byRole[5];
    }

    long occupied() {
        return occupied;
    }

    long side(boolean white) {
        return white ? whites : occupied & ~whites;
    }

    long all(Role role) {
        return byRole[role.index()];
    }

    int king(boolean white) {
        return Squares.first(all(Role.KING) & side(white));
    }

    /** Of a square that is occupied. */
    Role roleAt(int square) {
        int index = 0;
        while ((byRole[index] & bit(square)) == 0) {
            index++;
        }
        return Role.ALL.get(index);
    }

    boolean isInCheck(boolean white) {
        return attackers(king(white), !white, occupied) != 0;
    }

    /** A side's pieces that would attack the square, if these squares were occupied. */
    long attackers(int square, boolean white, long blockers) {
        long queens = all(Role.QUEEN);
        return side(white)
                & ((Squares.attacks(Role.PAWN, !white, square, blockers) & all(Role.PAWN))
                        | (Squares.attacks(Role.KNIGHT, white, square, blockers) & all(Role.KNIGHT))
                        | (Squares.attacks(Role.BISHOP, white, square, blockers) & (all(Role.BISHOP) | queens))
                        | (Squares.attacks(Role.ROOK, white, square, blockers) & (all(Role.ROOK) | queens))
                        | (Squares.attacks(Role.KING, white, square, blockers) & all(Role.KING)));
    }

    /** The square of what a piece takes by going there, or none. En passant, it is another square. */
    long taken(Role role, int to) {
        boolean enPassant = role == Role.PAWN && bit(to) == passed;
        return enPassant ? bit(whiteToMove ? to - 8 : to + 8) : bit(to) & occupied;
    }

    boolean isCastling(Ply ply) {
        return Math.abs(ply.to() - ply.from()) == 2 && (all(Role.KING) & bit(ply.from())) != 0;
    }

    Position after(Ply ply) {
        Role role = roleAt(ply.from());
        long taken = taken(role, ply.to());
        long left = bit(ply.from()) | taken;
        long reached = bit(ply.to());
        long[] next = new long[byRole.length];
        Arrays.setAll(next, index -> byRole[index] & ~left);
        next[Objects.requireNonNullElse(ply.promotion(), role).index()] |= reached;
        long rookMove = isCastling(ply)
                ? bit((ply.from() + ply.to()) / 2) | bit(ply.to() > ply.from() ? ply.to() + 1 : ply.to() - 2)
                : 0;
        next[Role.ROOK.index()] ^= rookMove;
        boolean doubleStep = role == Role.PAWN && Math.abs(ply.to() - ply.from()) == 16;
        return new Position(
                next,
                whiteToMove ? ((whites & ~left) | reached) ^ rookMove : whites & ~left,
                !whiteToMove,
                castlers & ~left & ~(role == Role.KING ? side(whiteToMove) : 0),
                doubleStep ? bit((ply.from() + ply.to()) / 2) : 0,
                role == Role.PAWN || taken != 0 ? 0 : quietPlies + 1,
                whiteToMove ? moveNumber : moveNumber + 1);
    }

    boolean isOvermanned(boolean white) {
        return Long.bitCount(side(white)) > 16 || Long.bitCount(side(white) & all(Role.PAWN)) > 8;
    }

    /** Whether no mate is possible for either side. */
    boolean isDead() {
        return !canMate(true) && !canMate(false);
    }

    /** Whether the side has the men to mate, if the other helps by hemming its own king in. */
    boolean canMate(boolean white) {
        long men = side(white) & ~all(Role.KING);
        if (men == 0) {
            return false;
        } else if ((men & ~all(Role.KNIGHT)) == 0 && Long.bitCount(men) == 1) {
            // A queen that hems the king in could always take the knight.
            return (side(!white) & ~all(Role.KING) & ~all(Role.QUEEN)) != 0;
        } else if ((men & ~all(Role.BISHOP)) == 0) {
            // Against bishops of one colour, a rook or a queen beside the king could always step between.
            long bishops = all(Role.BISHOP);
            boolean bothColours = (bishops & Squares.DARK) != 0 && (bishops & ~Squares.DARK) != 0;
            return bothColours || (all(Role.PAWN) | all(Role.KNIGHT)) != 0;
        }
        return true;
    }

    /** The same for positions that repeat each other. A passed square counts only if a pawn can take there. */
    long key() {
        long key = mix(mix(mix(whiteToMove ? 1 : 2, whites), castlers), Rules.canTakeEnPassant(this) ? passed : 0);
        for (long squares : byRole) {
            key = mix(key, squares);
        }
        return key;
    }

    private static long mix(long key, long squares) {
        long mixed = (key ^ squares) * 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xbf58476d1ce4e5b9L;
        return mixed ^ (mixed >>> 29);
    }
}

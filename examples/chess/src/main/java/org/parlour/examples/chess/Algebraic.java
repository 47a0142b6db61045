package org.parlour.examples.chess;

import java.util.List;

/** Writes moves as books do. */
final class Algebraic {
    private Algebraic() {}

    /** With its sign for check or mate. */
    static String of(Position position, List<Ply> legal, Ply ply) {
        Position next = position.after(ply);
        String check =
                !next.isInCheck(next.whiteToMove) ? "" : Rules.moves(next).isEmpty() ? "#" : "+";
        return bare(position, legal, ply) + check;
    }

    /** The ways in which people type it: also with no check sign, no x or =, and noughts for castling. */
    static List<String> spellings(Position position, List<Ply> legal, Ply ply) {
        String bare = bare(position, legal, ply);
        return List.of(
                of(position, legal, ply), bare, bare.replace("=", ""), bare.replace("x", ""), bare.replace('O', '0'));
    }

    private static String bare(Position position, List<Ply> legal, Ply ply) {
        if (position.isCastling(ply)) {
            return ply.to() > ply.from() ? "O-O" : "O-O-O";
        }
        Role role = position.roleAt(ply.from());
        String takes = position.taken(role, ply.to()) == 0 ? "" : "x";
        String to = takes + Squares.name(ply.to());
        if (role == Role.PAWN) {
            Role promotion = ply.promotion();
            return Squares.name(ply.from()).substring(0, takes.length())
                    + to
                    + (promotion == null ? "" : "=" + promotion.capital());
        }
        return role.capital() + origin(position, legal, ply) + to;
    }

    /** As little of its square as tells the piece from others that could go there. */
    private static String origin(Position position, List<Ply> legal, Ply ply) {
        List<Ply> rivals = legal.stream()
                .filter(other -> other.to() == ply.to()
                        && other.from() != ply.from()
                        && position.roleAt(other.from()) == position.roleAt(ply.from()))
                .toList();
        String from = Squares.name(ply.from());
        if (rivals.stream().noneMatch(other -> other.from() % 8 == ply.from() % 8)) {
            return rivals.isEmpty() ? "" : from.substring(0, 1);
        }
        return rivals.stream().noneMatch(other -> other.from() / 8 == ply.from() / 8) ? from.substring(1) : from;
    }
}

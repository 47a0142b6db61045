package org.parlour.examples.chess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes moves as books do. */
final class Algebraic {
    private static final Pattern BISHOP_MOVE = Pattern.compile("B[1-8]?x?[a-h]");
    private static final Pattern PAWN_CAPTURE = Pattern.compile("bx?[ac]([1-8])");

    private Algebraic() {}

    /** With its sign for check or mate. */
    static String of(Position position, List<Ply> legal, Ply ply) {
        Position next = position.after(ply);
        String check =
                !next.isInCheck(next.whiteToMove) ? "" : Rules.moves(next).isEmpty() ? "#" : "+";
        return bare(position, legal, ply) + check;
    }

    /**
     * The ways in which people type it: with more of its square than is needed, with no x, = or sign of check, and with
     * noughts for castling. With too little of its square, two moves share a spelling, which is then refused as ambiguous.
     */
    static List<String> spellings(Position position, Ply ply) {
        Position next = position.after(ply);
        List<String> checks = next.isInCheck(next.whiteToMove) ? List.of("", "+", "#") : List.of("");
        String from = Squares.name(ply.from());
        if (position.isCastling(ply)) {
            String noughts = ply.to() > ply.from() ? "0-0" : "0-0-0";
            String onRook = from + Squares.name(ply.rook());
            return joined(
                    List.of(
                            noughts,
                            noughts.replace('0', 'O'),
                            ply.text(),
                            from + "-" + Squares.name(ply.to()),
                            onRook),
                    checks);
        }
        Role role = position.roleAt(ply.from());
        boolean takes = position.taken(role, ply.to()) != 0;
        List<String> signs = takes ? List.of("", "x") : List.of("");
        String piece = role == Role.PAWN ? "" : String.valueOf(role.capital());
        List<String> origins = role != Role.PAWN
                ? List.of("", from.substring(0, 1), from.substring(1))
                : List.of(takes ? from.substring(0, 1) : "");
        List<String> starts = new ArrayList<>(joined(joined(List.of(piece), origins), signs));
        starts.addAll(joined(List.of(from, piece + from), takes ? List.of("", "-", "x") : List.of("", "-")));
        Role promotion = ply.promotion();
        String to = Squares.name(ply.to());
        List<String> ends =
                promotion == null ? List.of(to) : List.of(to + promotion.capital(), to + "=" + promotion.capital());
        return joined(joined(starts, ends), checks);
    }

    /** Whether it names a bishop's move, or a capture by a pawn that stands ready on the b-file. Only case tells those apart. */
    static boolean caseMatters(Position position, String typed) {
        Matcher capture = PAWN_CAPTURE.matcher(typed);
        if (!capture.lookingAt()) {
            return BISHOP_MOVE.matcher(typed).lookingAt();
        }
        int rank = Integer.parseInt(capture.group(1)) - 1 + (position.whiteToMove ? -1 : 1);
        long pawns = position.all(Role.PAWN) & position.side(position.whiteToMove);
        return rank >= 0 && rank < 8 && (pawns & Squares.bit(8 * rank + 1)) != 0;
    }

    private static List<String> joined(List<String> starts, List<String> ends) {
        return starts.stream()
                .flatMap(start -> ends.stream().map(end -> start + end))
                .toList();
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

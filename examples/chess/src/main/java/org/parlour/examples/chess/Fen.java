package org.parlour.examples.chess;

import static org.parlour.examples.chess.Squares.bit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.SetupException;

/** Reads and writes a position in Forsyth–Edwards Notation. The fields after the side to move may be left out. */
final class Fen {
    static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final List<Field> FIELDS = List.of(
            new Field("fen.board", "[1-8pnbrqkPNBRQK/]+", ""),
            new Field("fen.side", "[wbWB]", ""),
            new Field("fen.rights", "-|[KQkq]{1,4}", "-"),
            new Field("fen.square", "-|[a-h][36]", "-"),
            new Field("fen.count", "\\d{1,4}", "0"),
            new Field("fen.count", "\\d{1,4}", "1"));
    private static final Map<Character, Integer> ROOK_SQUARES = Map.of('K', 7, 'Q', 0, 'k', 63, 'q', 56);

    private static final Pattern GAP = Pattern.compile(" +");

    /** @param refusal the key of what is said if it does not match its pattern */
    private record Field(String refusal, String pattern, String usual) {}

    private Fen() {}

    static Position read(String text) {
        List<String> fen = fields(text);
        String[] ranks = fen.get(0).replaceFirst("/$", "").split("/", -1);
        require(ranks.length == 8, "fen.ranks", ranks.length);
        long[] byRole = new long[Role.ALL.size()];
        long whites = 0;
        for (int rank = 0; rank < 8; rank++) {
            int file = 0;
            for (char sign : ranks[7 - rank].toCharArray()) {
                long square = bit(8 * rank + file);
                Role.of(sign).ifPresent(role -> byRole[role.index()] |= square);
                whites |= Character.isUpperCase(sign) ? square : 0;
                file += Character.isDigit(sign) ? sign - '0' : 1;
            }
            require(file == 8, "fen.rank", rank + 1);
        }
        long castlers = fen.get(2)
                .chars()
                .filter(sign -> sign != '-')
                .mapToLong(sign -> bit(ROOK_SQUARES.getOrDefault((char) sign, 0)))
                .reduce(0, (one, other) -> one | other);
        String passed = fen.get(3);
        return possible(new Position(
                byRole,
                whites,
                fen.get(1).equalsIgnoreCase("w"),
                castlers,
                passed.equals("-") ? 0 : bit(passed.charAt(0) - 'a' + 8 * (passed.charAt(1) - '1')),
                Integer.parseInt(fen.get(4)),
                Math.max(1, Integer.parseInt(fen.get(5)))));
    }

    static String write(Position position) {
        StringBuilder board = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            for (int square = 8 * rank; square < 8 * rank + 8; square++) {
                board.append(sign(position, square));
            }
            board.append(rank > 0 ? "/" : "");
        }
        String castlers = Stream.of('K', 'Q', 'k', 'q')
                .filter(sign -> (position.castlers & bit(ROOK_SQUARES.getOrDefault(sign, 0))) != 0)
                .map(String::valueOf)
                .collect(Collectors.joining());
        return String.join(
                " ",
                GAP.matcher(board)
                        .replaceAll(gap -> Integer.toString(gap.group().length())),
                position.whiteToMove ? "w" : "b",
                castlers.isEmpty() ? "-" : castlers,
                position.passed == 0 ? "-" : Squares.name(Squares.first(position.passed)),
                Integer.toString(position.quietPlies),
                Integer.toString(position.moveNumber));
    }

    private static String sign(Position position, int square) {
        if ((position.occupied() & bit(square)) == 0) {
            return " ";
        }
        Role role = position.roleAt(square);
        return String.valueOf((position.side(true) & bit(square)) != 0 ? role.capital() : role.letter);
    }

    private static Position possible(Position position) {
        for (boolean white : List.of(true, false)) {
            long side = position.side(white);
            require(Long.bitCount(side & position.all(Role.KING)) == 1, "fen.kings");
            long castlers = position.castlers & (white ? 0xffL : ~0xffL);
            boolean atHome =
                    position.king(white) == (white ? 4 : 60) && (castlers & ~(side & position.all(Role.ROOK))) == 0;
            require(castlers == 0 || atHome, "fen.castling");
        }
        require((position.all(Role.PAWN) & Squares.LAST_RANKS) == 0, "fen.pawns");
        require(!position.isInCheck(!position.whiteToMove), "fen.check");
        int passed = Squares.first(position.passed);
        long theirPawns = position.all(Role.PAWN) & position.side(!position.whiteToMove);
        require(
                position.passed == 0
                        || (passed / 8 == (position.whiteToMove ? 5 : 2)
                                && (position.passed & position.occupied()) == 0
                                && (position.taken(Role.PAWN, passed) & theirPawns) != 0),
                "fen.passed");
        return position;
    }

    /** All six, with the usual value for each that is left out. */
    private static List<String> fields(String text) {
        List<String> fields = new ArrayList<>(List.of(text.split(" ", -1)));
        require(fields.size() <= FIELDS.size(), "fen.form");
        FIELDS.stream().skip(fields.size()).map(Field::usual).forEach(fields::add);
        for (int index = 0; index < FIELDS.size(); index++) {
            Field field = FIELDS.get(index);
            require(fields.get(index).matches(field.pattern()), field.refusal(), fields.get(index));
        }
        return fields;
    }

    private static void require(boolean condition, String key, Object... args) {
        if (!condition) {
            throw new SetupException(key, args);
        }
    }
}

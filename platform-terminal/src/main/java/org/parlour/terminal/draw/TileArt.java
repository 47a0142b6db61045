package org.parlour.terminal.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.parlour.api.scene.Element;
import org.parlour.engine.text.Words;

/** A symbol of three lines of three characters, which stands for a tile's picture and turns with it. */
record TileArt(List<String> rows) {
    static final int SIDE = 3;

    /** In each four, a character is followed by itself after a quarter turn clockwise. */
    private static final String TURNS = "─│─│━┃━┃═║═║-|-|╱╲╱╲/\\/\\┌┐┘└╭╮╯╰┏┓┛┗╔╗╝╚├┬┤┴┣┳┫┻╠╦╣╩╵╶╷╴↑→↓←▲▶▼◀▀▐▄▌";

    private static final String REACHING_RIGHT = "─┌└╭╰├┬┴┼╶━┏┗┣┳┻╋═╔╚╠╦╩╬";

    /** The element's symbol as it lies, if that is such a picture. */
    static Optional<TileArt> of(Element<?> element, Words words) {
        List<String> rows = words.say(element.symbol()).lines().toList();
        if (rows.size() != SIDE || rows.stream().anyMatch(row -> row.length() != SIDE || hasSurrogate(row))) {
            return Optional.empty();
        }
        TileArt art = new TileArt(rows);
        for (int turn = 0; turn < Math.round(element.rotation() / 90.0); turn++) {
            art = art.turned();
        }
        return Optional.of(art);
    }

    private static boolean hasSurrogate(String row) {
        return row.chars().anyMatch(unit -> Character.isSurrogate((char) unit));
    }

    private TileArt turned() {
        return new TileArt(IntStream.range(0, SIDE)
                .mapToObj(y -> "" + turned(at(y, 2)) + turned(at(y, 1)) + turned(at(y, 0)))
                .toList());
    }

    private static char turned(char sign) {
        int index = TURNS.indexOf(sign);
        return index < 0 ? sign : TURNS.charAt(index / 4 * 4 + (index + 1) % 4);
    }

    char at(int x, int y) {
        return rows.get(y).charAt(x);
    }

    /** One of its characters in two columns, so that the tile looks square. A line goes on to the right, or does not. */
    String wide(int x, int y) {
        char sign = at(x, y);
        if (Lines.of(String.valueOf(sign)).columnLength() > 1) {
            return String.valueOf(sign);
        }
        boolean line = Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(sign));
        int reach = REACHING_RIGHT.indexOf(sign);
        if (reach >= 0) {
            return sign
                    + (reach >= REACHING_RIGHT.indexOf('═') ? "═" : reach >= REACHING_RIGHT.indexOf('━') ? "━" : "─");
        }
        if (x + 1 < SIDE && "─━═".indexOf(at(x + 1, y)) >= 0) {
            return "" + sign + at(x + 1, y);
        }
        return sign + (line || isGround(sign) || Character.isLetterOrDigit(sign) ? " " : String.valueOf(sign));
    }

    /** Whether the character stands for nothing in particular. */
    static boolean isGround(char sign) {
        return " .·".indexOf(sign) >= 0;
    }

    List<String> wideRows() {
        return IntStream.range(0, SIDE)
                .mapToObj(y -> wide(0, y) + wide(1, y) + wide(2, y))
                .toList();
    }
}

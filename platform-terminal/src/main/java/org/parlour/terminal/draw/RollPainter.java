package org.parlour.terminal.draw;

import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.scene.Roll;

/** Draws dice. */
final class RollPainter {
    private static final List<String> PIPS = List.of(
            "     /  ●  /     ",
            "●    /     /    ●",
            "●    /  ●  /    ●",
            "●   ●/     /●   ●",
            "●   ●/  ●  /●   ●",
            "●   ●/●   ●/●   ●");

    private RollPainter() {}

    static List<Rendering> renderings(Roll roll, int columns) {
        List<AttributedString> numbers = roll.faces().stream()
                .map(face -> Lines.of("[" + face + "]", Styles.STRONG))
                .toList();
        return List.of(
                new Rendering(
                        Box.row(roll.faces().stream().map(RollPainter::die).toList(), columns), 0),
                new Rendering(Lines.flow(numbers, " ", columns), 2));
    }

    private static Box die(int face) {
        String pips = face >= 1 && face <= PIPS.size() ? PIPS.get(face - 1) : " /" + face + "/ ";
        return new Box(
                Stream.of(pips.split("/", -1))
                        .map(row -> Lines.centre(Lines.of(row), Math.max(7, row.length())))
                        .toList(),
                Styles.PLAIN,
                false);
    }
}

package org.parlour.examples.swing;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Table;
import org.parlour.engine.text.Words;
import org.parlour.table.Snapshot;

/** Turns any scene into components. It shows an element's symbol and label in place of its picture. */
record ScenePainter(Snapshot seen, Words words, Consumer<Move> play) {
    private static final int CARDS_ACROSS = 3;

    /** The scene's first board, and beside it a column with everything else. */
    JComponent component() {
        List<JComponent> boards = new ArrayList<>();
        List<JComponent> rest = new ArrayList<>();
        for (Part part : seen.scene().parts()) {
            components(part)
                    .forEach(component ->
                            (component instanceof BoardPanel && boards.isEmpty() ? boards : rest).add(component));
        }
        if (seen.scene().parts().stream().noneMatch(Seating.class::isInstance)) {
            Seats.all(seen.players().size()).forEach(seat -> rest.add(player(Panel.of(seat))));
        }
        Column column = new Column();
        column.fill(rest);
        if (boards.isEmpty()) {
            return column.scrolling();
        }
        JPanel both = Widgets.panel(new BorderLayout(16, 0), boards);
        JComponent beside = column.scrolling();
        beside.setPreferredSize(new Dimension(380, 0));
        both.add(beside, BorderLayout.EAST);
        return both;
    }

    private List<JComponent> components(Part part) {
        List<JComponent> rows = new ArrayList<>();
        if (part instanceof Group group) {
            rows.add(heading(group.owner().map(seat -> name(seat) + " ").orElse("") + words.say(group.title())));
            group.parts().forEach(inner -> rows.addAll(components(inner)));
        } else if (part instanceof Grid grid) {
            List<GameMap.Place> places = new ArrayList<>();
            grid.spots().forEach((cell, spot) -> places.add(new GameMap.Place("", Shape.of(cell), spot)));
            rows.add(new BoardPanel(places, grid.links(), grid.isChequered(), this));
        } else if (part instanceof GameMap map) {
            rows.add(new BoardPanel(map.places(), List.of(), false, this));
        } else if (part instanceof Hand hand) {
            rows.addAll(List.of(heading(words.say(hand.title())), cards(hand.cards())));
        } else if (part instanceof Table table) {
            table.rows()
                    .forEach(row -> rows.add(Widgets.panel(
                            new GridLayout(1, 0, 2, 0),
                            row.stream()
                                    .map(spot -> tile(spot, caption(spot), 10))
                                    .toList())));
        } else if (part instanceof Seating seating) {
            seating.panels().forEach(panel -> rows.addAll(List.of(player(panel), cards(panel.cards()))));
        } else if (part instanceof Roll roll) {
            rows.add(Widgets.panel(
                    new FlowLayout(),
                    roll.faces().stream().map(ScenePainter::die).toList()));
        } else if (part instanceof Note note) {
            rows.add(Widgets.text(words.say(note.text()), Font.PLAIN, 13, Palette.CREAM));
        }
        return rows;
    }

    private static JLabel die(int face) {
        JLabel number = new JLabel(Integer.toString(face));
        number.setForeground(Palette.CREAM);
        return face >= 1 && face <= 6 ? new JLabel(new DieIcon(face)) : number;
    }

    private static JComponent heading(String title) {
        return Widgets.text(title, Font.BOLD, 14, Palette.CREAM);
    }

    private JComponent cards(List<Card> cards) {
        return Widgets.panel(
                new GridLayout(0, CARDS_ACROSS, 4, 4),
                cards.stream()
                        .map(card -> tile(
                                card,
                                lines(Stream.of(
                                        caption(card)
                                                + IntStream.concat(card.count().stream(), card.pileSize().stream())
                                                        .mapToObj(count -> " ×" + count)
                                                        .findFirst()
                                                        .orElse(""),
                                        words.say(card.cost()),
                                        words.say(card.text()))),
                                12))
                        .toList());
    }

    private JComponent player(Panel panel) {
        Stream<String> first = Stream.of(
                (seen.acting().contains(panel.seat()) ? "▶ " : "") + name(panel.seat()) + "  " + caption(panel),
                panel.meter().map(meter -> meter.value() + " / " + meter.max()).orElse(""),
                Stream.concat(
                                panel.facts().stream().map(words::say),
                                panel.counters().stream().map(this::caption))
                        .collect(Collectors.joining(" · ")));
        JComponent tile = tile(panel, lines(first), 13);
        tile.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(0, 8, 0, 0, Palette.of(Colour.of(panel.seat()))), tile.getBorder()));
        return tile;
    }

    private JComponent tile(Element<?> element, String text, int size) {
        JTextArea tile = Widgets.text(text, Font.PLAIN, size, Palette.INK);
        tile.setOpaque(true);
        tile.setBackground(Palette.ground(element));
        tile.setBorder(
                BorderFactory.createLineBorder(element.moves().isEmpty() ? tile.getBackground() : Palette.GOLD, 3));
        tile.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                choose(element.moves(), click);
            }
        });
        return tile;
    }

    /** Plays the only move that a click could mean, or offers them all in a menu. */
    void choose(List<Move> moves, MouseEvent click) {
        if (moves.size() == 1) {
            play.accept(moves.get(0));
        } else if (!moves.isEmpty()) {
            JPopupMenu menu = new JPopupMenu();
            moves.forEach(move -> menu.add(Widgets.button(words.say(move.label()), () -> {
                menu.setVisible(false);
                play.accept(move);
            })));
            menu.show(click.getComponent(), click.getX(), click.getY());
        }
    }

    String caption(Element<?> element) {
        return (words.say(element.symbol()) + " " + words.say(element.label())).strip();
    }

    String name(Seat seat) {
        return seen.players().get(seat.index()).name();
    }

    private static String lines(Stream<String> lines) {
        return lines.filter(line -> !line.isBlank()).collect(Collectors.joining("\n"));
    }
}

package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Token;

/**
 * Draws the seats' panels.
 *
 * @param tokens those on the boards, so that a player's name can show which are theirs
 */
record SeatingPainter(ElementFormatter formatter, List<Token> tokens) {
    private static final int LONGEST_NAME = 20;
    private static final int SHORT_NAME = 9;
    private static final int MOST_HEARTS = 10;
    private static final int NARROWEST_BOX = 12;
    private static final int WIDEST_BOX = 22;

    List<Rendering> renderings(Seating seating, int columns, boolean main) {
        List<Panel> panels = seating.panels();
        List<Rendering> renderings = new ArrayList<>();
        int boxWidth = Math.min(WIDEST_BOX, columns / Math.max(1, panels.size()) - 2);
        if (main && boxWidth >= NARROWEST_BOX) {
            renderings.add(new Rendering(
                    Box.row(panels.stream().map(panel -> box(panel, boxWidth)).toList(), columns), 0));
        }
        renderings.add(new Rendering(rows(panels, LONGEST_NAME, 2), main ? 1 : 0));
        renderings.add(new Rendering(rows(panels, SHORT_NAME, 1), main ? 6 : 3));
        List<AttributedString> entries = panels.stream()
                .map(panel -> Lines.join(" ", cells(panel, LONGEST_NAME)))
                .toList();
        renderings.add(new Rendering(Lines.flow(entries, "  ", columns), main ? 8 : 2));
        renderings.add(new Rendering(Lines.flow(panels.stream().map(this::tight).toList(), "  ", columns), 12));
        renderings.add(new Rendering(
                rows(panels.stream().map(SeatingPainter::withCardsCounted).toList(), SHORT_NAME, 1), 24));
        return renderings;
    }

    private Box box(Panel panel, int width) {
        List<AttributedString> inside = new ArrayList<>();
        inside.add(Lines.left(name(panel, width), width));
        for (AttributedString line : List.of(caption(panel), meter(panel))) {
            if (!line.isEmpty()) {
                inside.addAll(Lines.wrap(line, width, 0));
            }
        }
        inside.addAll(Lines.flow(details(panel), "  ", width));
        return new Box(inside, Styles.of(panel), formatter.acting().contains(panel.seat()));
    }

    private List<AttributedString> rows(List<Panel> panels, int nameWidth, int gap) {
        return Columns.of(panels.stream().map(panel -> cells(panel, nameWidth)).toList(), gap, column -> false);
    }

    private List<AttributedString> cells(Panel panel, int nameWidth) {
        AttributedString pointer = Lines.of(formatter.acting().contains(panel.seat()) ? ">" : " ", Styles.STRONG);
        return List.of(
                Lines.spaced(pointer, name(panel, nameWidth)),
                caption(panel),
                meter(panel),
                Lines.join(" · ", details(panel)));
    }

    private static Panel withCardsCounted(Panel panel) {
        return panel.cards().isEmpty()
                ? panel
                : panel.cards(
                        List.of(Card.pile("cards", Text.NONE, panel.cards().size())));
    }

    /** With nothing between the cards. */
    private AttributedString tight(Panel panel) {
        return Lines.spaced(
                Lines.join(" ", cells(panel.cards(List.of()), SHORT_NAME)),
                Lines.join(
                        "",
                        panel.cards().stream()
                                .map(card -> HandPainter.chip(card, formatter))
                                .toList()));
    }

    private AttributedString name(Panel panel, int width) {
        String name = formatter.players().get(panel.seat().index()) + (panel.emphasis() == Emphasis.MARKED ? "*" : "");
        return Lines.spaced(
                mark(panel.seat()),
                Lines.clip(Lines.of(name, Styles.emphasised(Styles.of(panel).bold(), panel)), width));
    }

    /** How the seat's tokens look, if they all look alike. */
    private AttributedString mark(Seat seat) {
        List<AttributedString> looks = tokens.stream()
                .filter(token -> token.owner().equals(Optional.of(seat)) && !ElementFormatter.isOffered(token))
                .map(token -> formatter.token(token.emphasis(Emphasis.PLAIN)))
                .distinct()
                .toList();
        return looks.size() == 1 ? looks.get(0) : AttributedString.EMPTY;
    }

    private AttributedString caption(Panel panel) {
        return Lines.spaced(
                formatter.team(panel.seat()),
                Lines.restyle(formatter.caption(panel), style -> Styles.emphasised(Styles.PLAIN, panel)));
    }

    private static AttributedString meter(Panel panel) {
        return panel.meter().map(SeatingPainter::hearts).orElse(AttributedString.EMPTY);
    }

    private static AttributedString hearts(Panel.Meter meter) {
        boolean countable = meter.value() >= 0 && meter.value() <= meter.max() && meter.max() <= MOST_HEARTS;
        String hearts = countable
                ? "♥".repeat(meter.value()) + "♡".repeat(meter.max() - meter.value())
                : "♥ " + meter.value() + "/" + meter.max();
        return Lines.of(hearts, Styles.of(Colour.RED));
    }

    private List<AttributedString> details(Panel panel) {
        List<AttributedString> details = new ArrayList<>();
        panel.facts().forEach(fact -> details.add(formatter.say(fact, Styles.emphasised(Styles.PLAIN, panel))));
        AttributedString counters = Lines.join(
                " ",
                panel.counters().stream()
                        .map(counter -> Lines.concat(
                                formatter.say(counter.symbol(), Styles.FAINT),
                                formatter.say(counter.label(), Styles.PLAIN)))
                        .toList());
        if (!counters.isEmpty()) {
            details.add(counters);
        }
        panel.cards().forEach(card -> details.add(HandPainter.chip(card, formatter)));
        return details;
    }
}

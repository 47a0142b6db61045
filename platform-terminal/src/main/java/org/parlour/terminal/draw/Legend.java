package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jline.utils.AttributedString;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Panel;

/** Says what the symbols, cards and panels of a scene mean. It is the first thing to go when there is no room. */
final class Legend {
    private static final List<Integer> SIDE_WIDTHS = List.of(38, 28, 20, 14);

    private Legend() {}

    /** Three parts, so that each may be shown without the others. */
    static List<List<Rendering>> parts(List<Element<?>> elements, ElementFormatter formatter, int columns) {
        return List.of(
                renderings(
                        entries(
                                elements,
                                element -> !isNamed(element)
                                        && formatter.art(element).isEmpty(),
                                formatter),
                        columns,
                        7),
                renderings(entries(elements, Card.class::isInstance, formatter), columns, 5),
                renderings(entries(elements, Panel.class::isInstance, formatter), columns, 2));
    }

    private static List<Rendering> renderings(List<AttributedString> entries, int columns, int lossWithout) {
        List<Rendering> renderings = new ArrayList<>(List.of(new Rendering(Lines.flow(entries, "   ", columns), 0)));
        if (!entries.isEmpty()) {
            SIDE_WIDTHS.forEach(width -> renderings.add(new Rendering(Lines.flow(entries, "   ", width), 1)));
            renderings.add(new Rendering(List.of(), lossWithout));
        }
        return renderings;
    }

    /**
     * One entry for each kind of thing. Cards or panels with one meaning are listed together. Symbols that differ only
     * in a number are of a kind, and the first explains all.
     */
    private static List<AttributedString> entries(
            List<Element<?>> elements, Predicate<Element<?>> wanted, ElementFormatter formatter) {
        Map<String, List<Element<?>>> kinds = new LinkedHashMap<>();
        for (Element<?> element : elements.stream().filter(wanted).toList()) {
            String sign = sign(element, formatter).toString();
            String about = formatter.words().say(about(element));
            if (!sign.isEmpty() && !about.isEmpty()) {
                String kind = isNamed(element) ? about : sign.replaceAll("\\d", "");
                kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(element);
            }
        }
        return kinds.values().stream().map(kind -> entry(kind, formatter)).toList();
    }

    private static AttributedString entry(List<Element<?>> kind, ElementFormatter formatter) {
        Element<?> first = kind.get(0);
        List<Text> labels = kind.stream().map(Element::label).distinct().toList();
        AttributedString key = isNamed(first) && labels.size() > 1
                ? formatter.say(Text.plain(labels), Styles.PLAIN)
                : sign(first, formatter);
        AttributedString colon = Lines.of(first instanceof Card ? ":" : "");
        return Lines.spaced(Lines.concat(key, colon), formatter.say(about(first), Styles.FAINT));
    }

    private static AttributedString sign(Element<?> element, ElementFormatter formatter) {
        return formatter.say(
                isNamed(element) ? element.label() : element.symbol(),
                element.colour().map(Styles::of).orElse(Styles.PLAIN));
    }

    private static Text about(Element<?> element) {
        return element instanceof Card card && !card.text().equals(Text.NONE) ? card.text() : element.about();
    }

    private static boolean isNamed(Element<?> element) {
        return element instanceof Card || element instanceof Panel;
    }
}

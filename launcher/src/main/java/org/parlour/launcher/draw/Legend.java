package org.parlour.launcher.draw;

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
    static List<List<Sketch>> parts(List<Element<?>> elements, Pen pen, int columns) {
        return List.of(
                sketches(entries(elements, element -> !isNamed(element), pen), columns, 7),
                sketches(entries(elements, Card.class::isInstance, pen), columns, 5),
                sketches(entries(elements, Panel.class::isInstance, pen), columns, 2));
    }

    private static List<Sketch> sketches(List<AttributedString> entries, int columns, int lossWithout) {
        List<Sketch> sketches = new ArrayList<>(List.of(new Sketch(Lines.flow(entries, "   ", columns), 0)));
        if (!entries.isEmpty()) {
            SIDE_WIDTHS.forEach(width -> sketches.add(new Sketch(Lines.flow(entries, "   ", width), 1)));
            sketches.add(new Sketch(List.of(), lossWithout));
        }
        return sketches;
    }

    /**
     * One entry for each kind of thing. Cards or panels with one meaning are listed together. Symbols that differ only
     * in a number are of a kind, and the first explains all.
     */
    private static List<AttributedString> entries(List<Element<?>> elements, Predicate<Element<?>> wanted, Pen pen) {
        Map<String, List<Element<?>>> kinds = new LinkedHashMap<>();
        for (Element<?> element : elements.stream().filter(wanted).toList()) {
            String sign = sign(element, pen).toString();
            String about = pen.words().say(element.about());
            if (!sign.isEmpty() && !about.isEmpty()) {
                String kind = isNamed(element) ? about : sign.replaceAll("\\d", "");
                kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(element);
            }
        }
        return kinds.values().stream().map(kind -> entry(kind, pen)).toList();
    }

    private static AttributedString entry(List<Element<?>> kind, Pen pen) {
        Element<?> first = kind.get(0);
        List<Text> labels = kind.stream().map(Element::label).distinct().toList();
        AttributedString key =
                isNamed(first) && labels.size() > 1 ? pen.say(Text.plain(labels), Ink.PLAIN) : sign(first, pen);
        AttributedString colon = Lines.of(first instanceof Card ? ":" : "");
        return Lines.spaced(Lines.concat(key, colon), pen.say(first.about(), Ink.FAINT));
    }

    private static AttributedString sign(Element<?> element, Pen pen) {
        return pen.say(
                isNamed(element) ? element.label() : element.symbol(),
                element.colour().map(Ink::of).orElse(Ink.PLAIN));
    }

    private static boolean isNamed(Element<?> element) {
        return element instanceof Card || element instanceof Panel;
    }
}

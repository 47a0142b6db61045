package org.parlour.launcher.draw;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;

/** Says what a scene's symbols, cards and panels mean. */
final class Legend {
    private static final List<Integer> SIDE_WIDTHS = List.of(38, 28, 20, 14);

    private Legend() {}

    static List<Sketch> sketches(Scene scene, Pen pen, int columns) {
        List<AttributedString> entries = entries(scene, pen);
        List<Sketch> sketches = new ArrayList<>();
        sketches.add(new Sketch(Lines.flow(entries, "   ", columns), 0));
        SIDE_WIDTHS.forEach(width -> sketches.add(new Sketch(Lines.flow(entries, "   ", width), 1)));
        sketches.add(new Sketch(List.of(), 7));
        return sketches;
    }

    /** One entry for each kind of thing. Symbols that differ only in a number are of a kind, and the first explains all. */
    static List<AttributedString> entries(Scene scene, Pen pen) {
        Map<String, AttributedString> entries = new LinkedHashMap<>();
        for (Element<?> element :
                scene.parts().stream().flatMap(part -> part.elements().stream()).toList()) {
            boolean named = element instanceof Card || element instanceof Panel;
            Text sign = named ? element.label() : element.symbol();
            AttributedString key = pen.say(sign, element.colour().map(Ink::of).orElse(Ink.PLAIN));
            AttributedString about = pen.say(element.about(), Ink.FAINT);
            if (!key.isEmpty() && !about.isEmpty()) {
                String kind = named ? about.toString() : key.toString().replaceAll("\\d", "");
                entries.putIfAbsent(kind, Lines.spaced(key, about));
            }
        }
        return List.copyOf(entries.values());
    }
}

package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.View;
import org.parlour.table.json.JsonView;
import tools.jackson.databind.JsonNode;

/** Writes out a view that has no scene, as an outline of its fields. */
final class OutlinePainter {
    private final List<AttributedString> lines = new ArrayList<>();
    private final int columns;

    private OutlinePainter(int columns) {
        this.columns = columns;
    }

    static List<Rendering> renderings(View view, ElementFormatter formatter, int columns) {
        OutlinePainter painter = new OutlinePainter(columns);
        JsonView.of(view, formatter.words())
                .json()
                .properties()
                .forEach(field -> painter.field(field.getKey(), field.getValue(), 0));
        return List.of(new Rendering(painter.lines, 0));
    }

    private void field(String name, JsonNode value, int indent) {
        AttributedString heading = Lines.concat(Lines.blank(indent), Lines.of(name + ":", Styles.STRONG));
        if (value.valueStream().allMatch(JsonNode::isValueNode)) {
            lines.addAll(Lines.wrap(Lines.spaced(heading, Lines.of(JsonView.inline(value))), columns, indent + 2));
            return;
        }
        lines.add(heading);
        value.properties().forEach(field -> field(field.getKey(), field.getValue(), indent + 2));
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            field(Integer.toString(index + 1), value.get(index), indent + 2);
        }
    }
}

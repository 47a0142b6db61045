package org.parlour.table.json;

import java.util.stream.Collectors;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Scene;
import org.parlour.engine.text.Words;
import tools.jackson.databind.JsonNode;

/** A view that has no scene, as {@link ViewJson} wrote it. */
public record JsonView(JsonNode json) implements View {
    public static JsonView of(View view, Words words) {
        return view instanceof JsonView written ? written : new JsonView(ViewJson.of(view, words));
    }

    /** A note for each field. */
    public Scene asNotes() {
        return Scene.of(json.propertyStream()
                .map(field -> Note.of(field.getKey(), Text.plain(field.getKey() + ": " + inline(field.getValue()))))
                .toList());
    }

    /** Any value on one line. */
    public static String inline(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(JsonView::inline).collect(Collectors.joining(", "));
        }
        if (value.isObject()) {
            return value.propertyStream()
                    .map(field -> field.getKey() + " " + inline(field.getValue()))
                    .collect(Collectors.joining(", "));
        }
        return value.isNull() ? "-" : value.asString();
    }
}

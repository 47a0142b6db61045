package org.parlour.table.json;

import static org.parlour.table.json.JsonWords.constant;
import static org.parlour.table.json.JsonWords.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Text;
import tools.jackson.databind.JsonNode;

/** Reads the moves that the HTTP API offers a seat. */
public final class MoveReader {
    /** A text's group must have a suggestion, and a server sends none. */
    private static final List<String> NO_SUGGESTION = List.of("…");

    private record Offered(String text, Text label, boolean needsConfirmation, boolean isDraftPart) implements Move {}

    private MoveReader() {}

    public static List<Move> moves(JsonNode match) {
        Set<JsonNode> confirmed = Set.copyOf(match.path("confirm").values());
        Set<JsonNode> drafts = Set.copyOf(match.path("drafts").values());
        return match.path("legal")
                .valueStream()
                .<Move>map(move -> new Offered(
                        move.asString(),
                        text(match.path("labels").path(move.asString())),
                        confirmed.contains(move),
                        drafts.contains(move)))
                .toList();
    }

    public static List<Move> parts(JsonNode draft) {
        List<Move> parts = new ArrayList<>();
        for (JsonNode part : draft.path("parts")) {
            boolean ends = draft.path("complete").asBoolean()
                    && parts.size() + 1 == draft.path("parts").size();
            parts.add(new Offered(
                    part.path("text").asString(),
                    text(part.path("label")),
                    part.path("confirm").asBoolean(false),
                    !ends));
        }
        return List.copyOf(parts);
    }

    /** These take any picks that fit. Whether the picks go together is for the server to say. */
    public static List<Compound<?>> compounds(JsonNode match) {
        return match.path("compounds")
                .valueStream()
                .<Compound<?>>map(compound -> Compound.<Move, Move>of(
                        text(compound.path("label")),
                        compound.path("groups")
                                .valueStream()
                                .map(MoveReader::group)
                                .toList(),
                        Optional::of))
                .toList();
    }

    private static Compound.Group<Move> group(JsonNode json) {
        String word = json.path("word").asString();
        Text title = text(json.path("title"));
        int least = json.path("least").asInt();
        int most = json.path("most").asInt();
        List<Move> items = new ArrayList<>();
        for (JsonNode item : json.path("items")) {
            items.addAll(Collections.nCopies(
                    item.path("count").asInt(), Move.of(item.path("text").asString(), text(item.path("label")))));
        }
        return switch (constant(Compound.Kind.class, json.path("kind")).orElse(Compound.Kind.TEXT)) {
            case ITEMS -> new Compound.Group<>(word, title, items, least, most);
            case NUMBER -> Compound.Group.number(word, title, least, most);
            case TEXT -> Compound.Group.text(word, title, most, NO_SUGGESTION);
        };
    }
}

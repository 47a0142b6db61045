package org.parlour.api.scene;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Element.Emphasis;

/** What every kind of element has. */
record Look(
        Text label,
        Text symbol,
        Text about,
        Optional<String> picture,
        int rotation,
        Optional<Colour> colour,
        Emphasis emphasis,
        List<Move> moves) {
    static final Look BLANK =
            new Look(Text.NONE, Text.NONE, Text.NONE, Optional.empty(), 0, Optional.empty(), Emphasis.PLAIN, List.of());

    Look label(Text label) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, moves);
    }

    Look symbol(Text symbol) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, moves);
    }

    Look about(Text about) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, moves);
    }

    Look picture(String picture) {
        return new Look(label, symbol, about, Optional.of(picture), rotation, colour, emphasis, moves);
    }

    Look rotation(int rotation) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, moves);
    }

    Look colour(Colour colour) {
        return new Look(label, symbol, about, picture, rotation, Optional.of(colour), emphasis, moves);
    }

    Look emphasis(Emphasis emphasis) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, moves);
    }

    Look moves(List<Move> moves) {
        return new Look(label, symbol, about, picture, rotation, colour, emphasis, List.copyOf(moves));
    }
}

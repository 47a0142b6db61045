package org.parlour.examples.clues;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Spot;
import org.parlour.api.script.Face;

/** What hides behind a word. The first two are the teams'. */
enum Animal implements Face {
    FOX(9, Colour.RED),
    OWL(8, Colour.BLUE),
    HEDGEHOG(7, null),
    BEAR(1, Colour.GREY);

    static final List<Animal> ALL = List.of(values());

    final int count;
    private final @Nullable Colour colour;

    Animal(int count, @Nullable Colour colour) {
        this.count = count;
        this.colour = colour;
    }

    /** The spot with this animal on it: small while it is "hidden", and large once it is "found". */
    Spot on(Spot spot, String state) {
        Spot marked = spot.symbol(Text.of("symbol." + text())).about(label()).picture(text() + "-" + state + ".svg");
        return colour == null ? marked : marked.colour(colour);
    }
}

package org.parlour.examples.skerries;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;

/** What isles yield, and what things cost. As a move, it is one pick of a trade. */
enum Good implements Move {
    TIMBER(Colour.GREEN),
    WOOL(Colour.PINK),
    FISH(Colour.TEAL),
    STONE(Colour.GREY);

    static final List<Good> ALL = List.of(values());

    final Colour colour;

    Good(Colour colour) {
        this.colour = colour;
    }

    @Override
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Text label() {
        return Text.of("good." + text());
    }

    /** Such as "2 wool, 1 fish". */
    static Text counted(List<Good> goods) {
        return Text.plain(goods.stream()
                .distinct()
                .map(good -> Text.of("counted", Collections.frequency(goods, good), good.label()))
                .toList());
    }
}

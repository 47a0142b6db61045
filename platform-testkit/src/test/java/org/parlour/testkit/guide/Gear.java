package org.parlour.testkit.guide;

import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Colour;
import org.parlour.api.script.Face;

public enum Gear implements Face {
    SWORD,
    SHIELD;

    @Override
    public Card draw(Card card) {
        return card.text(Text.of("does." + text())).colour(this == SWORD ? Colour.RED : Colour.BLUE);
    }
}

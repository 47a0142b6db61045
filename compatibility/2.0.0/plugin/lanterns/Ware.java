package lanterns;

import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.script.Face;

public enum Ware implements Face {
    OIL,
    SNUFFER;

    @Override
    public Card draw(Card card) {
        return this == OIL ? card.picture("lantern.svg").cost(Text.plain("3")) : card;
    }
}

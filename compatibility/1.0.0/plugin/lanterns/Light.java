package lanterns;

import org.parlour.api.Move;
import org.parlour.api.Text;

/** Plays a lantern. */
public record Light(int shine) implements Move {
    @Override
    public String text() {
        return "light " + shine;
    }

    @Override
    public Text label() {
        return Text.of("light", shine);
    }
}

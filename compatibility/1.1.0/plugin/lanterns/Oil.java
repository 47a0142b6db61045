package lanterns;

import java.util.Locale;
import org.parlour.api.Move;

/** A card. */
public enum Oil implements Move {
    AMBER,
    RUBY;

    @Override
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}

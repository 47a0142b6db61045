package org.parlour.testkit.guide;

import java.util.Locale;
import org.parlour.api.Text;

public enum Gear {
    SWORD,
    SHIELD;

    Text label() {
        return Text.of("gear." + name().toLowerCase(Locale.ROOT));
    }
}

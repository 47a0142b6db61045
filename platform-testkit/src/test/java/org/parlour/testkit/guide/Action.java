package org.parlour.testkit.guide;

import java.util.Locale;
import org.parlour.api.Move;
import org.parlour.api.Text;

enum Action implements Move {
    WORK,
    RAID,
    YIELD,
    DEFEND;

    @Override
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Text label() {
        return Text.of("move." + text());
    }
}

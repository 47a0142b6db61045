package org.parlour.engine.step;

import java.util.Optional;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** A line of the log, as its audience and everyone else hear it. */
public record Line(Seats audience, Text secret, Text others) {
    /** The viewer's version, if they hear anything. */
    public Optional<Text> heardBy(Seats viewer) {
        return Optional.of(viewer.overlaps(audience) ? secret : others).filter(text -> !text.equals(Text.NONE));
    }
}

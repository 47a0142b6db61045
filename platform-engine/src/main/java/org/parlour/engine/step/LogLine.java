package org.parlour.engine.step;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** A line of the log, as its audience and everyone else hear it. */
public record LogLine(Seats audience, Text secret, Text others) {
    /** The viewer's version, if they hear anything. */
    public Optional<Text> heardBy(Seats viewer) {
        return Optional.of(viewer.overlaps(audience) ? secret : others).filter(text -> !text.equals(Text.NONE));
    }

    /** What one seat hears of the lines. */
    public static List<Text> heardBy(Seat seat, Stream<LogLine> lines) {
        return List.of(
                lines.flatMap(line -> line.heardBy(Seats.of(seat)).stream()).toArray(Text[]::new));
    }
}

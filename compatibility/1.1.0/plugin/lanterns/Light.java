package lanterns;

import java.util.List;
import org.parlour.api.Move;

/** Lights a lane with two cards of one kind. */
record Light(Lane lane, List<Oil> oil, String text) implements Move {}

package lanterns;

import java.util.List;
import org.parlour.api.Hex;
import org.parlour.api.Move;

/** One side of the town's green, numbered from 1. */
public record Lane(int number) implements Move {
    static final Hex GREEN = new Hex(1, 1);
    static final List<Lane> ALL = List.of(new Lane(1), new Lane(2), new Lane(3), new Lane(4), new Lane(5), new Lane(6));

    Hex.Edge edge() {
        return GREEN.edges().get(number - 1);
    }

    @Override
    public String text() {
        return "lane" + number;
    }
}

package org.parlour.engine.playout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/**
 * What a seat knows of its match besides its view.
 *
 * @param match the same object for as long as the seat's events only grow
 * @param options all but the secret ones
 * @param events gives all that the seat has been told, which few bots ask for
 */
public record MatchKnowledge(
        Object match, Game game, Map<String, String> options, List<String> players, Supplier<List<Text>> events) {
    /** A player that reads the events, which a simulation otherwise saves itself the cost of. */
    public interface Reader {
        /** Is told how a match has ended for one of its seats. It throws nothing. */
        default void hearResult(MatchKnowledge knowledge, Seat seat, Outcome outcome) {}
    }

    public MatchKnowledge {
        options = openOptions(game.info(), options);
    }

    /** All but the secret ones. */
    public static Map<String, String> openOptions(Info game, Map<String, String> options) {
        Map<String, String> open = new LinkedHashMap<>(options);
        game.options().stream().filter(Option::isSecret).forEach(option -> open.remove(option.key()));
        return open;
    }
}

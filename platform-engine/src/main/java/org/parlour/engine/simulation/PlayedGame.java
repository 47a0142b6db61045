package org.parlour.engine.simulation;

import java.util.List;
import java.util.Map;
import org.parlour.engine.MatchRecord;

/**
 * One game of a simulation.
 *
 * @param seats what the rules tagged and counted, in seat order
 */
public record PlayedGame(long number, MatchRecord record, List<Notes> seats) {
    /** One seat's tags and counts, by name. */
    public record Notes(Map<String, String> tags, Map<String, Integer> counts) {}
}

package org.parlour.server.rules;

import java.time.Duration;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.engine.Step.By;

/**
 * A question that a seat has yet to answer.
 *
 * @param step how many steps had been played when it was put
 * @param at when that step was played
 * @param botPause how long a bot in the seat waits
 * @param standIn what is played for a person who does nothing
 */
public record Ask(Seat seat, int step, long at, Duration botPause, Optional<StandIn> standIn) {
    /** A plan of the pace's, with its move as text, so that reading it runs no plugin. */
    public record StandIn(Duration after, String move, By by) {}
}

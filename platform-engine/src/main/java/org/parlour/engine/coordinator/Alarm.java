package org.parlour.engine.coordinator;

import org.parlour.api.Seat;
import org.parlour.engine.Step.By;

/**
 * The host sends this back as a command when its time has come, and a move is played for the seat. One that comes
 * early or is no longer needed does nothing.
 *
 * @param by why: a bot has answered, there is only one move, or the timer or the clock has run out
 */
public record Alarm(Seat seat, By by, long at) implements Effect, Command {}

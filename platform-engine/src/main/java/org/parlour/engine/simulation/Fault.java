package org.parlour.engine.simulation;

import org.parlour.engine.MatchRecord;

/**
 * A game that ended because its rules threw.
 *
 * @param number its number in the simulation
 * @param record the game up to and including the step that threw, so that replaying it throws again
 */
public record Fault(long number, Throwable cause, MatchRecord record) {}

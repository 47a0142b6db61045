package org.parlour.engine;

import org.parlour.api.Text;

/**
 * A line of the log, as one viewer hears it. {@link Match#words()} says it.
 *
 * @param step the step that caused it, from 1; 0 is the setup
 */
public record Event(int step, Text text) {}

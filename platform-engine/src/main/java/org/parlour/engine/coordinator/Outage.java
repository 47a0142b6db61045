package org.parlour.engine.coordinator;

/** A time during which nobody could move, because no server could store a step. */
public record Outage(long began, long ended) {}

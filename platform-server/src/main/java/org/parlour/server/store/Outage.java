package org.parlour.server.store;

/** A time during which no server could store a move. */
public record Outage(long began, long ended) {}

package org.parlour.server.store;

/** How far a match has come. It holds no secret. */
public record News(String id, long version, int step) {}

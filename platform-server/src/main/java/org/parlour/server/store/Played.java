package org.parlour.server.store;

import org.parlour.engine.Step;

/** A step, and when it was played. Like every time in storage, that is in milliseconds since 1970. */
public record Played(Step step, long at) {}

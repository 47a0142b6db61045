package org.parlour.server.store;

import org.parlour.engine.coordinator.MatchState;

/** What a journal comes to, up to its head. */
public record StoredMatch(Head head, MatchState state) {}

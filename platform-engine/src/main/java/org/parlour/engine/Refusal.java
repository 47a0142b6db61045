package org.parlour.engine;

import org.parlour.api.Text;

/** Why a move was not played. {@link Match#words()} says the reason. */
public record Refusal(Text reason) {}

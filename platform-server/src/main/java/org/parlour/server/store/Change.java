package org.parlour.server.store;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A write that takes effect only if the match is still as it was before.
 *
 * @param due when a server must next act for a seat
 */
public record Change(Row before, Row after, @Nullable Played played, OptionalLong due, long at) {}

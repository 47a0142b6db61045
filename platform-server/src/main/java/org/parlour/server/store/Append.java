package org.parlour.server.store;

import java.util.List;
import java.util.OptionalLong;
import org.parlour.engine.coordinator.Entry;

/**
 * A write that takes effect only if the journal still ends at the head.
 *
 * @param due when a server must next act for a seat, or send a notice
 * @param at when the entries were made
 */
public record Append(Head head, List<Entry> entries, Metadata metadata, OptionalLong due, long at) {}

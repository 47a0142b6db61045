package org.parlour.server.store;

import org.jspecify.annotations.Nullable;

/**
 * Who is in a seat. It is stored as JSON, so the names of its components must not change.
 *
 * @param name a stand-in while the seat is open
 * @param bot the kind of bot that decides for the seat
 * @param tokenHash of the token of the person who sat down
 */
public record Chair(
        String name, @Nullable String bot, @Nullable String tokenHash) {
    public boolean vacant() {
        return bot == null && tokenHash == null;
    }
}

package org.parlour.server.store;

import org.jspecify.annotations.Nullable;

/**
 * Who is in a seat.
 *
 * @param name a stand-in while the seat is open
 * @param bot the kind of bot that decides for the seat
 * @param token the hash of the token of the person who sat down
 */
public record Chair(
        String name, @Nullable String bot, @Nullable String token) {
    public boolean vacant() {
        return bot == null && token == null;
    }
}

package org.parlour.server.hall;

import java.util.List;
import java.util.Optional;

/** A new match, with a token for each person's seat. This is the only time that the tokens are known. */
public record Opened(String id, List<Optional<String>> tokens) {
    @Override
    public String toString() {
        return "a new match";
    }
}

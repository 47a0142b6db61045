package org.parlour.engine.playout;

import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** A context whose log nobody reads. */
public interface SilentContext extends Context {
    @Override
    default void tell(Text line) {}

    @Override
    default void tell(String key, Object... args) {}

    @Override
    default void tell(Seats audience, Text secret, Text others) {}

    @Override
    default void tag(Seat seat, String name, String value) {}

    @Override
    default void count(Seat seat, String name, int amount) {}

    @Override
    default boolean heard() {
        return false;
    }
}

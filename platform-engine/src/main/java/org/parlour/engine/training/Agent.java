package org.parlour.engine.training;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;

/** Decides for a seat in an {@link Episode}. It is trusted to read only what the seat may see. */
interface Agent {
    /** Null only for a seat that need not decide. */
    <M extends Move> @Nullable M choose(State<M> state, Seat seat);
}

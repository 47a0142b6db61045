package org.parlour.engine.coordinator;

import org.parlour.api.Seat;

/** Something that a host must do for a seat. It is listed until it is done or no longer needed. */
public sealed interface Effect permits Alarm, AskBot {
    /** The seat that must decide, or may move. */
    Seat seat();

    /** When the seat's move is due. */
    long at();
}

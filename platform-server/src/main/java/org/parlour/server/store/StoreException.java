package org.parlour.server.store;

/** The database did not answer, or refused. A write may or may not have happened. */
public final class StoreException extends RuntimeException {
    StoreException(Throwable cause) {
        super(cause.getMessage() != null ? cause.getMessage() : cause.toString(), cause);
    }
}

package lanterns;

import org.parlour.api.Move;

/** A move that needs no picks. */
record Errand(String text, boolean needsConfirmation) implements Move {
    static final Errand FETCH = new Errand("fetch", false);
    static final Errand SLEEP = new Errand("sleep", true);
}

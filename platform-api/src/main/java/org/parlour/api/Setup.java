package org.parlour.api;

/** What was chosen for one match. Only the platform implements it. */
public interface Setup {
    /** How many seats there are. */
    int players();

    /** The version of the rules to play by: the latest, unless an older record is being replayed. */
    int rules();

    /** The value of one of the game's options. */
    <T> T get(Option<T> option);
}

package org.parlour.api;

import java.util.List;

/** What was chosen for one match. Only the platform implements it. */
public interface Setup {
    /** How many seats there are. */
    int players();

    /** Each team's seats, or none if the game has no {@linkplain Info#teams(int) teams}. */
    List<Seats> teams();

    /** The version of the rules to play by: the latest, unless an older record is being replayed. */
    int rules();

    /** The value of one of the game's options. */
    <T> T get(Option<T> option);
}

package org.parlour.examples.connectfour;

import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Four in a row on an upright board of seven columns and six rows. */
public final class ConnectFour implements Game {
    /** The game. */
    public ConnectFour() {}

    @Override
    public Info info() {
        return Info.of("connect-four", 2, 2);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Board();
    }
}

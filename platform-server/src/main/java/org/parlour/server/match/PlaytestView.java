package org.parlour.server.match;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Time;
import tools.jackson.databind.node.ObjectNode;

/** A playtest's match as JSON, in the form of any other. Each seat's token hash is its player's name. */
public final class PlaytestView {
    private PlaytestView() {}

    /** The viewer is a player, {@code all}, or anything else for a spectator. */
    public static ObjectNode of(Coordinator coordinator, long version, String viewer, Locale language) {
        Match match = coordinator.match();
        SeatView view = new SeatView(
                "playtest",
                version,
                coordinator.state(),
                Optional.of(match.game().info()),
                Optional.empty(),
                new Viewer(viewer, language, OptionalInt.empty()),
                Time.at(0));
        return viewer.equals("all") ? view.past(match) : view.now(coordinator);
    }
}

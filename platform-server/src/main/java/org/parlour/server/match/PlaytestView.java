package org.parlour.server.match;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.parlour.api.Seat;
import org.parlour.engine.Draft;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Time;
import tools.jackson.databind.node.ObjectNode;

/** A playtest's match as JSON, in the form of any other. Each seat's token hash is its player's name. */
public final class PlaytestView {
    private PlaytestView() {}

    /** The viewer is a player, {@code all}, or anything else for a spectator. */
    public static ObjectNode of(Coordinator coordinator, long version, Viewer viewer) {
        SeatView view = view(coordinator, version, viewer);
        return "all".equals(viewer.tokenHash()) ? view.past(coordinator.match()) : view.now(coordinator);
    }

    /** What the first parts of a move would do, as the seat sees it. */
    public static ObjectNode preview(Coordinator coordinator, long version, Seat seat, String move, Locale language) {
        Draft draft = coordinator.draft(seat, coordinator.decision(seat).orElse(""), move);
        return view(coordinator, version, new Viewer(coordinator.match().name(seat), language, OptionalInt.empty()))
                .preview(coordinator, draft);
    }

    private static SeatView view(Coordinator coordinator, long version, Viewer viewer) {
        return new SeatView(
                "playtest",
                version,
                coordinator.state(),
                Optional.of(coordinator.match().game().info()),
                Optional.empty(),
                viewer,
                Time.at(0));
    }
}

package org.parlour.server.match;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.parlour.server.plugins.InstalledGame;
import tools.jackson.databind.json.JsonMapper;

/** Makes a match's JSON for replies, and sends it to those who listen. Runs in the match's loop. */
final class Publisher {
    private final Services services;

    /** What has been shown since the last change, since a mover's reply and their event are the same. */
    private final Map<Viewer, byte[]> shown = new HashMap<>();

    Publisher(Services services) {
        this.services = services;
    }

    byte[] reply(LoadedMatch match, Viewer viewer) {
        shown.clear();
        return json(match, viewer);
    }

    /** Sends the match to each listener who lacks this version. */
    void tellListeners(LoadedMatch match) {
        try {
            for (Subscription subscription : services.subscriptions().to(match.id())) {
                if (subscription.lacks(match.version())) {
                    Viewer viewer = subscription.viewer;
                    subscription.send(
                            match.version(),
                            match.state().steps().size(),
                            viewer.tokenHash() == null ? null : json(match, viewer));
                }
            }
        } finally {
            shown.clear();
        }
    }

    SeatView view(LoadedMatch match, Viewer viewer) {
        return new SeatView(
                match.id(),
                match.version(),
                match.state(),
                match.installed().map(InstalledGame::info),
                match instanceof LoadedMatch.Suspended suspended ? Optional.of(suspended.reason()) : Optional.empty(),
                viewer,
                services.heartbeat().time());
    }

    private byte[] json(LoadedMatch match, Viewer viewer) {
        return shown.computeIfAbsent(viewer, any -> {
            SeatView view = view(match, viewer);
            return JsonMapper.shared()
                    .writeValueAsBytes(
                            match instanceof LoadedMatch.Running running
                                    ? running.call(view::now)
                                    : view.withoutRules());
        });
    }
}

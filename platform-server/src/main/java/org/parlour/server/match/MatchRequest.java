package org.parlour.server.match;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;

/**
 * A new match, as someone asked for it.
 *
 * @param seats each a person, a bot, which may have a name, or with neither an open seat
 * @param proofs for each seat, the pin and further tokens that its person begins with
 * @param pace its seed is not used
 * @param byInvitation whether a guest needs more than the match's id
 * @param lot whether the seats are drawn by lot at the start
 * @param language in which bots are named
 */
public record MatchRequest(
        String game,
        Map<String, String> options,
        List<Occupant> seats,
        List<Credentials.Proofs> proofs,
        Pace pace,
        boolean byInvitation,
        boolean lot,
        Locale language) {}

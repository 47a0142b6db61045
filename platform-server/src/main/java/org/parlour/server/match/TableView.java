package org.parlour.server.match;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.coordinator.Chat;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Proposal;
import org.parlour.engine.coordinator.SeatingState;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The parts of a match's JSON that are about the people at the table, and not about the game. */
record TableView(MatchState state, Optional<Seat> viewer, Time time) {
    private static final int UNDONE_LINES = 6;

    /** Adds every field, with what is known without the game. */
    void addTo(ObjectNode json) {
        SeatingState seating = state.seating();
        json.put("you", viewer.map(this::name).orElse(null));
        ArrayNode players = json.putArray("players");
        ArrayNode seats = json.putArray("seats");
        Seats hosts = seating.isWaiting() ? seating.hosts(time) : Seats.NONE;
        for (Seat seat : Seats.all(seating.seats().size())) {
            Occupant occupant = seating.occupant(seat);
            players.add(occupant.name());
            seats.addObject()
                    .put("name", occupant.name())
                    .put("bot", occupant.bot())
                    .put("open", occupant.vacant())
                    .put("absent", !state.isOver() && seating.isAbsent(seat, time))
                    .put("state", seatState(seat, hosts));
        }
        state.outOfTime().forEach(seat -> seat(json, seat).put("outOfTime", true));
        Pace pace = state.pace();
        json.put("timer", pace.timer() > 0 ? Long.valueOf(pace.timer()) : null)
                .put("auto", pace.auto())
                .putNull("clock");
        if (pace.clock() > 0) {
            json.putObject("clock").put("seconds", pace.clock()).put("increment", pace.increment());
        }
        json.put("absentAfter", pace.absentSeconds())
                .put("private", seating.invitation().isPresent())
                .put("lot", seating.drawsLots())
                .put("rewinds", state.rewinds())
                .put("rematch", state.rematch().orElse(null))
                .putNull("proposal")
                .putArray("canPropose");
        if (viewer.isPresent()) {
            if (state.credentials().of(seating.occupant(viewer.get())).pinHash() != null) {
                json.put("hasPin", true);
            }
            seating.invitation()
                    .filter(any -> seating.isWaiting())
                    .ifPresent(invitation -> json.put("invitation", invitation));
            ArrayNode chat =
                    json.put("chatCount", state.chat().count(viewer.get())).putArray("chat");
            for (Chat.Line line : state.chat().lines(viewer.get())) {
                ObjectNode said = chat.addObject().put("player", line.player()).put("text", line.text());
                if (line.toTeam()) {
                    said.put("team", true);
                }
            }
        }
    }

    /** Adds the teams, which only the game can name. */
    static void addTeams(ObjectNode json, Match match, Words words) {
        Info info = match.game().info();
        ArrayNode teams = json.putArray("teams");
        for (Seats team : info.seatsOfTeams(match.seats().size())) {
            String name = words.say(Info.teamName(teams.size()));
            ArrayNode seats = teams.addObject().put("name", name).putArray("seats");
            team.forEach(seat -> seats.add(seat.index()));
        }
        if (info.hasTeamChat()) {
            json.put("teamChat", true);
        }
    }

    /** Fills in what only the coordinator knows. */
    void addTo(ObjectNode json, Coordinator coordinator, EventPage log) {
        coordinator.match().resigned().forEach(seat -> seat(json, seat).put("state", "resigned"));
        List<Long> clocks = coordinator.clocks().millisLeft(time);
        for (int index = 0; index < clocks.size(); index++) {
            Seat seat = Seat.of(index);
            if (state.seating().occupant(seat).tokenHash() != null) {
                seat(json, seat)
                        .putObject("clock")
                        .put("millisLeft", clocks.get(index))
                        .put("running", coordinator.clocks().running().contains(seat));
            }
        }
        coordinator.proposals().open(time).ifPresent(open -> {
            ObjectNode proposal = describe(open.proposal(), json.putObject("proposal"))
                    .put("id", open.id())
                    .put("by", name(Seat.of(open.proposal().by())))
                    .put("undoesChance", open.undoesChance())
                    .put("undoesSteps", open.undoes().size());
            log.linesOf(open.undoes()).limit(UNDONE_LINES).forEach(proposal.putArray("undoes")::add);
            ArrayNode waitingFor = proposal.putArray("waitingFor");
            open.waitingFor().forEach(seat -> waitingFor.add(name(seat)));
        });
        viewer.filter(seat -> coordinator.mayChange(seat, time)).ifPresent(seat -> json.put("canChange", true));
        ArrayNode possible = json.putArray("canPropose");
        viewer.ifPresent(seat -> coordinator
                .proposals()
                .possible(seat, time)
                .forEach(proposal -> describe(proposal, possible.addObject())));
    }

    private @Nullable String seatState(Seat seat, Seats hosts) {
        Occupant occupant = state.seating().occupant(seat);
        if (occupant.bot() != null && occupant.tokenHash() != null) {
            return state.seating().wasReplaced(seat) ? "replaced" : "left";
        }
        return state.seating().isAwaited(seat) ? "awaited" : hosts.contains(seat) ? "host" : null;
    }

    private ObjectNode describe(Proposal proposal, ObjectNode json) {
        return json.put("kind", proposal.kind().word())
                .put("player", proposal.kind() == ProposalKind.REPLACE ? name(Seat.of(proposal.player())) : null);
    }

    private @Nullable String name(Seat seat) {
        return state.seating().occupant(seat).name();
    }

    private static ObjectNode seat(ObjectNode json, Seat seat) {
        return (ObjectNode) json.path("seats").path(seat.index());
    }
}

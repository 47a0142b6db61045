package org.parlour.server.hall;

import static org.parlour.server.problem.Problem.WORDS;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;
import org.parlour.server.rules.Ask;
import org.parlour.server.rules.Edition;
import org.parlour.server.rules.Editions;
import org.parlour.server.rules.Play;
import org.parlour.server.rules.Sight;
import org.parlour.server.store.Chair;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
import org.parlour.server.store.Terms;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A match as JSON. */
final class MatchReply {
    private MatchReply() {}

    /** The match as it stands, for a seat or a spectator. */
    static ObjectNode now(Ledger ledger, @Nullable Seat seat, Visitor visitor, long now) {
        Row row = ledger.row();
        ObjectNode json = frame(ledger, visitor.language());
        if (seat != null) {
            json.put("you", row.chairs().get(seat.index()).name());
        }
        Agenda agenda = ledger.agenda().orElse(null);
        if (agenda == null || row.isWaiting()) {
            return json.setAll(Sight.nothing());
        }
        Optional<Ask> own =
                Optional.ofNullable(seat).flatMap(agenda.play()::ask).filter(ask -> isPerson(row, ask));
        own.ifPresent(ask -> json.put("decision", DecisionIds.id(row, ask)));
        if (row.terms().timer() > 0) {
            own.or(() -> agenda.play().asks().stream()
                            .filter(ask -> isPerson(row, ask))
                            .min(Comparator.comparingLong(agenda::deadline)))
                    .ifPresent(ask -> json.put("millisLeft", Math.max(0, agenda.deadline(ask) - now)));
        }
        Seats viewer = seat == null ? Seats.NONE : Seats.of(seat);
        return json.setAll(agenda.play()
                .show(new Sight(viewer, own.isPresent() ? seat : null, visitor.language(), visitor.since())));
    }

    /** A finished match as it once stood, with everything shown. */
    static ObjectNode then(Ledger ledger, Play past, Visitor visitor) {
        Seats everyone = Seats.all(ledger.row().chairs().size());
        return frame(ledger, visitor.language())
                .put("status", past.isOver() ? "over" : "playing")
                .put("step", past.steps().size())
                .put("steps", ledger.row().steps())
                .setAll(past.show(new Sight(everyone, null, visitor.language(), visitor.since())));
    }

    /** Why a match is suspended. */
    static Message notice(Standing why, String game) {
        Limit limit = why == Standing.STUCK ? Editions.RULES_SECONDS : Limit.STEPS;
        return WORDS.message("suspended." + why.name().toLowerCase(Locale.ROOT), game, limit.notice());
    }

    /** All that is known without the rules. */
    private static ObjectNode frame(Ledger ledger, Locale language) {
        Row row = ledger.row();
        Terms terms = row.terms();
        Standing standing = ledger.standing();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("id", row.id())
                .put("game", terms.game())
                .put("status", status(row, standing))
                .put(
                        "notice",
                        standing.isSuspended() ? notice(standing, terms.game()).in(language) : null)
                .put("version", row.version())
                .put("step", row.steps());
        ArrayNode players = json.putArray("players");
        ArrayNode seats = json.putArray("seats");
        for (Chair chair : row.chairs()) {
            String name = chair.vacant() ? null : chair.name();
            players.add(name);
            seats.addObject().put("name", name).put("bot", chair.bot()).put("open", chair.vacant());
        }
        Optional<Info> info = ledger.edition().map(Edition::info);
        ObjectNode options =
                json.put("secrets", info.map(Info::hasSecrets).orElse(false)).putObject("options");
        info.ifPresent(known -> known.options().stream()
                .filter(option -> !option.isSecret() && terms.options().containsKey(option.key()))
                .forEach(option -> options.put(option.key(), terms.options().get(option.key()))));
        return json.put("timer", terms.timer() > 0 ? Long.valueOf(terms.timer()) : null)
                .put("auto", terms.auto())
                .putNull("millisLeft")
                .putNull("you")
                .putNull("decision");
    }

    private static String status(Row row, Standing standing) {
        if (standing == Standing.LIVE) {
            return row.isWaiting() ? "waiting" : "playing";
        }
        return standing == Standing.OVER ? "over" : "suspended";
    }

    private static boolean isPerson(Row row, Ask ask) {
        return row.chairs().get(ask.seat().index()).bot() == null;
    }
}

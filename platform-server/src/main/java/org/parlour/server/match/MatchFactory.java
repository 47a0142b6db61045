package org.parlour.server.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.SeatNames;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.problem.Code;

/** Checks and sets up a new match, which then has its first entries to commit. */
record MatchFactory(String id, InstalledGame game, Services services) {
    /** A match that is yet to be stored, and what its maker is told then. */
    record Draft(Transaction transaction, MatchRegistry.Created created) {}

    /** It is dealt at once, open seats or not, so that a bad setup is refused to the one who chose it. */
    Draft open(MatchRequest request, List<Device> devices) {
        if (request.seats().size() > game.info().maxPlayers()) {
            // The engine refuses so many, before any work is done for each.
            game.call(() -> Settings.of(game.game(), request.seats().size(), Map.of()));
        }
        List<Occupant> seats = SeatNames.named(request.seats(), request.language());
        Match dealt = game.call(() -> Match.of(game.game())
                .players(SeatNames.players(seats).toArray(String[]::new))
                .options(request.options())
                .dice(services.dice(-1))
                .start());
        // Somebody who has a token already comes from an earlier match, and has yet to say that they will play.
        List<String> awaited = seats.stream()
                .filter(seat -> seat.tokenHash() != null)
                .map(Occupant::name)
                .toList();
        Admission admission = new Admission(
                request.byInvitation() ? Tokens.id() : null,
                request.lot(),
                awaited,
                request.options(),
                request.language().getLanguage());
        Draft draft = open(dealt, seats, request.pace(), admission, List.of());
        Transaction match = draft.transaction();
        for (int index = 0; index < seats.size(); index++) {
            // The seats may have been drawn by lot.
            String name = seats.get(index).name();
            int seat = match.state().seating().seats().stream()
                    .map(Occupant::name)
                    .toList()
                    .indexOf(name);
            if (!request.proofs().get(index).equals(Credentials.Proofs.NONE)) {
                match.add(match.state()
                        .credentials()
                        .grant(Seat.of(seat), request.proofs().get(index), match.time()));
            }
        }
        match.devices().inherit(devices);
        match.expireIfUnused();
        return draft;
    }

    Draft open(MatchRecord record) {
        Match dealt = game.call(() -> Match.replay(game.game(), record.upTo(0), services.dice(-1)));
        return open(
                dealt,
                SeatNames.of(dealt),
                Pace.UNTIMED,
                Admission.NONE,
                Collections.nCopies(record.steps().size(), new Command.Replay(record)));
    }

    private Draft open(Match dealt, List<Occupant> named, Pace pace, Admission admission, List<Command> steps) {
        List<Occupant> seats = new ArrayList<>();
        List<Optional<String>> tokens = new ArrayList<>();
        for (Occupant seat : named) {
            String token = seat.vacant() || seat.bot() != null || seat.tokenHash() != null ? null : Tokens.token();
            tokens.add(Optional.ofNullable(token));
            seats.add(new Occupant(
                    seat.name(),
                    seat.bot() == null ? null : tidyBot(seat.bot()),
                    token == null ? seat.tokenHash() : Tokens.hash(token)));
        }
        Pace seeded = pace.withSeed(services.seed().orElseGet(Tokens::seed));
        Transaction match = Transaction.creating(
                id, game, game.call(() -> Entry.Created.of(dealt, seeded, admission, seats)), services);
        steps.forEach(match::handle);
        // A finished match needs its bots' names only, and they need not be installed.
        for (Occupant seat : match.state().isOver() ? List.<Occupant>of() : seats) {
            if (seat.bot() != null) {
                services.bots().check(game, seat.bot());
            }
        }
        return new Draft(
                match,
                new MatchRegistry.Created(id, tokens, match.state().seating().invitation()));
    }

    /** The kind of bot in its usual spelling. */
    static String tidyBot(String bot) {
        if (Limit.MOVE_TEXT.isExceededBy(bot.length())) {
            throw Code.SETUP.because("bot.long", Limit.MOVE_TEXT.notice());
        }
        return Spelling.tidyBot(bot);
    }
}

package org.parlour.engine.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Settings;
import org.parlour.engine.model.Utility;

/** Has a {@link GameLoop} play games on one thread, and adds each to the {@link Results}. It makes a record only if one is wanted. */
final class GameRunner {
    private final Game game;
    private final Settings settings;
    private final List<BotSpec> botSpecs;
    private final Studies studies;
    private final @Nullable ArcTracer tracer;
    private final Results results;
    private final GameLoop loop;

    /** @param tracer null unless the arc is traced */
    GameRunner(Game game, Settings settings, List<BotSpec> botSpecs, Studies studies, @Nullable ArcTracer tracer) {
        this.game = game;
        this.settings = settings;
        this.botSpecs = botSpecs;
        this.studies = studies;
        this.tracer = tracer;
        this.results = new Results(botSpecs.size());
        this.loop = new GameLoop(game, settings, botSpecs, results);
    }

    Results results() {
        return results;
    }

    void play(GameSpec spec, @Nullable Consumer<PlayedGame> listener) {
        boolean quick = loop.isAllRandom() && spec.number() >= Choices.GAMES && listener == null && !studies.worth();
        MatchRecord record = null;
        Optional<Outcome> outcome = Optional.empty();
        RestrictedPlay measured = studies.worth() ? new RestrictedPlay(spec.number(), botSpecs.size()) : null;
        loop.seatPlayers(spec);
        try {
            Phase last = loop.play(spec, quick, measured);
            outcome = last.acting().isEmpty()
                    ? Optional.of(last.outcome().orElseThrow(GameRunner::stuck))
                    : Optional.empty();
            if (listener != null) {
                record = rebuilder(spec).whole(studies.checks());
            }
            study(spec, outcome);
            if (outcome.isPresent()) {
                results.addFinished(outcome.get(), loop.steps(), spec, loop.observations());
            } else {
                results.addUnfinished(loop.steps());
            }
        } catch (Throwable e) {
            outcome = Optional.empty();
            if (quick) {
                findTurns(spec);
            }
            record = rebuilder(spec).upToFault();
            results.addFault(new Fault(spec.number(), e, record), loop.steps());
        }
        if (listener != null && record != null) {
            listener.accept(
                    new PlayedGame(spec.number(), record, loop.observations().bySeat()));
        }
        if (measured != null) {
            outcome.ifPresent(usual -> measureWorth(measured, spec, usual));
        }
    }

    private void study(GameSpec spec, Optional<Outcome> outcome) {
        if (spec.number() >= Choices.GAMES) {
            return;
        }
        List<String> seating = IntStream.range(0, botSpecs.size())
                .mapToObj(seat -> botSpecs.get(spec.botIn(seat)).kind())
                .toList();
        results.variety.add(seating.toString(), loop.hash());
        Seats winners = outcome.map(this::winners).orElse(Seats.NONE);
        if (tracer != null && spec.number() < Arc.GAMES && !winners.isEmpty() && winners.size() < botSpecs.size()) {
            results.arc().add(tracer.chances(spec, loop.turns(), loop.knowledge(spec, Seat.FIRST)), winners);
        }
    }

    private void measureWorth(RestrictedPlay measured, GameSpec spec, Outcome usual) {
        try {
            results.worth().add(measured.effects(winners(usual), () -> playAgain(spec, measured)));
        } catch (Throwable e) {
            results.addFaultInReplay(new Fault(spec.number(), e, rebuilder(spec).upToFault()));
        }
    }

    private Seats playAgain(GameSpec spec, RestrictedPlay measured) {
        loop.seatPlayers(spec);
        return loop.play(spec.again(), false, measured)
                .outcome()
                .map(this::winners)
                .orElse(Seats.NONE);
    }

    /** Rivals who only have scores win by leading. */
    private Seats winners(Outcome outcome) {
        Utility utility = new Utility(game.info(), botSpecs.size(), 1);
        Seats winners = Seats.NONE;
        for (Seat seat : Seats.all(botSpecs.size())) {
            winners = utility.result(outcome, seat) > 0 ? winners.with(seat) : winners;
        }
        return winners;
    }

    /** The same dice lead to the same fault, and this time its moves are kept. */
    private void findTurns(GameSpec spec) {
        try {
            loop.play(spec, false, null);
        } catch (Throwable expected) {
            // It is reported already.
        }
    }

    private RecordRebuilder rebuilder(GameSpec spec) {
        return new RecordRebuilder(game, settings, botSpecs, spec, loop.turns());
    }

    private static IllegalStateException stuck() {
        return new IllegalStateException("No seat must decide, but the phase has no outcome");
    }
}

package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Message;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.rules.Ask;
import org.parlour.server.rules.Edition;
import org.parlour.server.rules.Fault;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Chair;
import org.parlour.server.store.News;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
import tools.jackson.databind.node.ObjectNode;

/** What people can do at one match, one at a time. Two tables for one match, here or elsewhere, do no harm. */
public final class Table {
    private static final int ATTEMPTS = 16;
    /** A crowd behind a slow call is sent away, or it would hold the threads that other matches need. */
    private static final int CROWD = 8;

    private static final long SLOW_NANOS = 500_000_000;

    private final ReentrantLock lock = new ReentrantLock();
    private final House house;
    private final Ledger ledger;
    private final Steward steward;
    /** Where a viewer of the finished match has got to. */
    private @Nullable Play past;

    private volatile long lockedAt;
    private volatile int steps;
    private volatile boolean loaded;

    Table(String id, House house) {
        this.house = house;
        this.ledger = new Ledger(id, house);
        this.steward = new Steward(id, house, ledger);
    }

    /** The match as the visitor may see it. */
    public ObjectNode look(Visitor visitor) {
        return locked(() -> {
            ledger.sync();
            Seat seat = visitor.token() == null ? null : seat(visitor);
            steward.attend();
            return Answer.now(ledger, seat, visitor, house.now());
        });
    }

    /** Plays a move, unless it has been played already, and gives the match once it is durable. */
    public ObjectNode move(Visitor visitor, String decision, String move) {
        return locked(() -> {
            ledger.load();
            Optional<Ask> ask = asked(visitor, decision);
            if (ask.isEmpty() && ledger.sync()) {
                throw new Ledger.Overtaken();
            }
            Seat seat = ask.map(Ask::seat).orElseGet(() -> seat(visitor));
            if (ask.isPresent()) {
                play(ask.get(), move);
            } else {
                requireRepeat(seat, decision, move);
            }
            try {
                return Answer.now(ledger, seat, visitor, house.now());
            } catch (Fault fault) {
                // The move stands, so it must be acknowledged.
                ledger.suspend(fault);
                return Answer.now(ledger, seat, visitor, house.now());
            }
        });
    }

    /** Seats a guest, and gives their token. */
    public String join(String name) {
        return locked(() -> {
            ledger.sync();
            Row row = ledger.row();
            if (!row.isWaiting()) {
                throw Code.FULL.because("match.full");
            }
            requirePlay();
            String token = Tokens.token();
            ledger.seat(Seating.withGuest(row.chairs(), name, token));
            return token;
        });
    }

    /** Hands the visitor's seat to a bot. */
    public ObjectNode handOver(Visitor visitor, String bot) {
        return locked(() -> {
            ledger.sync();
            Seat seat = seat(visitor);
            requirePlay();
            if (ledger.standing() == Standing.OVER) {
                throw Code.STALE.because("parlour.refusal.over");
            }
            Row row = ledger.row();
            List<Chair> chairs = new ArrayList<>(row.chairs());
            Chair chair = chairs.get(seat.index());
            String kind = Opening.bot(house.shelf(), ledger.edition().orElseThrow(), bot);
            chairs.set(seat.index(), new Chair(chair.name(), kind, chair.token()));
            if (!chairs.equals(row.chairs())) {
                ledger.commit(row.seated(chairs, row.since()), null);
            }
            return Answer.now(ledger, seat, visitor, house.now());
        });
    }

    /** The record of a finished match. It needs no rules, so it outlives its game's jar. */
    public MatchRecord record() {
        return locked(() -> {
            Row row = finished();
            Map<String, String> bots = new LinkedHashMap<>();
            for (Chair chair : row.chairs()) {
                if (chair.bot() != null) {
                    bots.put(chair.name(), chair.bot());
                }
            }
            return row.terms()
                    .record(
                            row.names(),
                            bots,
                            house.store().steps(row, 0).stream()
                                    .map(Played::step)
                                    .toList());
        });
    }

    /** A finished match as it stood after so many steps. */
    public ObjectNode after(int count, Visitor visitor) {
        return locked(() -> {
            Row row = finished();
            Play whole = requirePlay();
            if (count > row.steps()) {
                throw Code.UNKNOWN.because("match.step", count, row.steps());
            }
            Play then = past;
            past = null;
            Edition edition = ledger.edition().orElseThrow();
            if (then == null || then.steps().size() > count || then.edition() != edition) {
                then = Play.of(edition, row.terms(), row.names());
            }
            then.replay(whole.steps().subList(then.steps().size(), count).stream()
                    .map(step -> new Played(step, 0))
                    .toList());
            ObjectNode json = Answer.then(ledger, then, visitor);
            past = then;
            return json;
        });
    }

    /** How far the match has come, for someone who begins to listen. */
    News attend() {
        return locked(() -> {
            ledger.sync();
            steward.attend();
            return ledger.row().news();
        });
    }

    void adopt(Row row, Edition edition, Play play) {
        locked(() -> {
            ledger.adopt(row, edition, play);
            return this;
        });
    }

    Table wake(boolean overdue) {
        return locked(() -> {
            steward.act(overdue);
            return this;
        });
    }

    /** Whether it holds anything worth keeping. */
    boolean isLoaded() {
        return loaded;
    }

    /** How many steps are in memory. */
    int steps() {
        return steps;
    }

    private Optional<Ask> asked(Visitor visitor, String decision) {
        Row row = ledger.row();
        return Optional.ofNullable(visitor.token())
                .flatMap(token -> Tokens.seat(row, token))
                .filter(seat ->
                        !row.isWaiting() && row.chairs().get(seat.index()).bot() == null)
                .flatMap(seat -> ledger.play().flatMap(play -> play.ask(seat)))
                .filter(ask -> Decisions.id(row, ask).equals(decision));
    }

    private void play(Ask ask, String move) {
        Optional<Message> refusal = ledger.step(ask, move, By.PLAYER, 0);
        if (refusal.isPresent()) {
            throw ledger.sync() ? new Ledger.Overtaken() : new Problem(Code.ILLEGAL, refusal.get());
        }
    }

    private void requireRepeat(Seat seat, String decision, String move) {
        Play play = requirePlay();
        if (ledger.row().isWaiting()) {
            throw Code.WAITING.because("match.waiting");
        }
        OptionalInt asked = Decisions.step(ledger.row(), seat, decision);
        Optional<String> played = asked.isPresent() ? play.answerTo(seat, asked.getAsInt()) : Optional.empty();
        if (played.isEmpty() || !Spelling.tidy(played.get()).equals(Spelling.tidy(move))) {
            throw Code.STALE.because("match.stale");
        }
    }

    private Play requirePlay() {
        return ledger.play()
                .orElseThrow(() -> new Problem(
                        Code.SUSPENDED,
                        Answer.notice(ledger.standing(), ledger.row().terms().game())));
    }

    private Row finished() {
        ledger.sync();
        if (ledger.row().standing() != Standing.OVER) {
            throw Code.FORBIDDEN.because("match.secret");
        }
        return ledger.row();
    }

    private Seat seat(Visitor visitor) {
        if (visitor.token() == null) {
            throw Code.UNAUTHORIZED.because("token.missing");
        }
        return Tokens.seat(ledger.row(), visitor.token()).orElseThrow(() -> Code.FORBIDDEN.because("token.wrong"));
    }

    /** Does something alone, and again if another server came first or a fault suspended the match meanwhile. */
    private <T> T locked(Supplier<T> action) {
        if (lock.getQueueLength() >= CROWD && System.nanoTime() - lockedAt > SLOW_NANOS) {
            throw Code.UNAVAILABLE.because("match.busy");
        }
        lock.lock();
        try {
            lockedAt = System.nanoTime();
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                try {
                    return attempt(action);
                } catch (Ledger.Overtaken e) {
                    // The ledger has caught up, or will.
                }
            }
            throw Code.UNAVAILABLE.because("match.busy");
        } finally {
            ledger.forgetIfAhead();
            steps = ledger.play().map(play -> play.steps().size()).orElse(0);
            loaded = ledger.isLoaded();
            lock.unlock();
        }
    }

    private <T> T attempt(Supplier<T> action) {
        T result;
        try {
            result = action.get();
        } catch (Fault fault) {
            ledger.suspend(fault);
            throw new Ledger.Overtaken();
        }
        try {
            steward.prepare();
        } catch (Fault fault) {
            ledger.suspend(fault);
        }
        return result;
    }
}

package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Seat;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Message;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;
import org.parlour.server.rules.Ask;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Chair;
import org.parlour.server.store.News;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;
import tools.jackson.databind.node.ObjectNode;

/** What people can do at one match, one at a time. Two tables for one match, here or elsewhere, do no harm. */
public final class Table {
    private final House house;
    private final Ledger ledger;
    private final Steward steward;
    private final Line line;
    private final Recollection recollection = new Recollection();

    Table(String id, House house) {
        this.house = house;
        this.ledger = new Ledger(id, house);
        this.steward = new Steward(id, house, ledger);
        this.line = new Line(house.crew(), ledger, steward);
    }

    /** The match as the visitor may see it. One who only glances is not there to play, so timers may stop. */
    public CompletableFuture<ObjectNode> look(Visitor visitor, boolean glancing) {
        return line.add(() -> {
            ledger.sync();
            Seat seat = visitor.token() == null ? null : seat(visitor);
            if (!glancing) {
                steward.attend();
            }
            return () -> MatchReply.now(ledger, seat, visitor, house.now());
        });
    }

    /** Plays a move, unless it has been played already, and gives the match once it is durable. */
    public CompletableFuture<ObjectNode> move(Visitor visitor, String decision, String move) {
        return line.add(() -> {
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
            return () -> MatchReply.now(ledger, seat, visitor, house.now());
        });
    }

    /** Seats a guest, and gives their token. */
    public CompletableFuture<String> join(String name) {
        return line.add(() -> {
            ledger.sync();
            Row row = ledger.row();
            if (!row.isWaiting()) {
                throw Code.FULL.because("match.full");
            }
            requirePlay();
            String token = Tokens.token();
            ledger.seat(Seating.withGuest(row.chairs(), name, token));
            return () -> token;
        });
    }

    /** Hands the visitor's seat to a bot. */
    public CompletableFuture<ObjectNode> handToBot(Visitor visitor, String bot) {
        return line.add(() -> {
            ledger.sync();
            Seat seat = seat(visitor);
            requirePlay();
            if (ledger.standing() == Standing.OVER) {
                throw Code.STALE.because("parlour.refusal.over");
            }
            Row row = ledger.row();
            List<Chair> chairs = new ArrayList<>(row.chairs());
            Chair chair = chairs.get(seat.index());
            String kind = Opening.bot(house.editions(), ledger.edition().orElseThrow(), bot);
            chairs.set(seat.index(), new Chair(chair.name(), kind, chair.tokenHash()));
            if (!chairs.equals(row.chairs())) {
                ledger.commit(row.seated(chairs, row.since()));
            }
            return () -> MatchReply.now(ledger, seat, visitor, house.now());
        });
    }

    /** The record of a finished match. It needs no rules, so it outlives its game's jar. */
    public CompletableFuture<MatchRecord> record() {
        return line.add(() -> {
            Row row = finished();
            return () -> Recollection.record(row, house.store().steps(row, 0));
        });
    }

    /** A finished match as it stood after so many steps. */
    public CompletableFuture<ObjectNode> after(int count, Visitor visitor) {
        return line.add(() -> {
            Row row = finished();
            Play whole = requirePlay();
            if (count > row.steps()) {
                throw Code.UNKNOWN.because("match.step", count, row.steps());
            }
            ObjectNode json = MatchReply.then(ledger, recollection.after(count, row, whole), visitor);
            return () -> json;
        });
    }

    /** How far the match has come, for someone who begins to listen. */
    CompletableFuture<News> attend() {
        return line.add(() -> {
            ledger.sync();
            steward.attend();
            return ledger.row()::news;
        });
    }

    CompletableFuture<Table> adopt(Row row, Play play) {
        return line.add(() -> {
            ledger.adopt(row, play);
            return () -> this;
        });
    }

    CompletableFuture<Table> wake(boolean overdue) {
        return line.add(() -> {
            steward.act(overdue);
            return () -> this;
        });
    }

    /** Whether it holds anything worth keeping. */
    boolean isLoaded() {
        return ledger.kept() >= 0;
    }

    /** How many steps are in memory. */
    int steps() {
        return Math.max(0, ledger.kept());
    }

    private Optional<Ask> asked(Visitor visitor, String decision) {
        Row row = ledger.row();
        return Optional.ofNullable(visitor.token())
                .flatMap(token -> Tokens.seat(row, token))
                .filter(seat ->
                        !row.isWaiting() && row.chairs().get(seat.index()).bot() == null)
                .flatMap(seat -> ledger.play().flatMap(play -> play.ask(seat)))
                .filter(ask -> DecisionIds.id(row, ask).equals(decision));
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
        OptionalInt asked = DecisionIds.step(ledger.row(), seat, decision);
        Optional<String> played = asked.isPresent() ? play.answerTo(seat, asked.getAsInt()) : Optional.empty();
        if (played.isEmpty() || !Spelling.tidy(played.get()).equals(Spelling.tidy(move))) {
            throw Code.STALE.because("match.stale");
        }
    }

    private Play requirePlay() {
        return ledger.play()
                .orElseThrow(() -> new Problem(
                        Code.SUSPENDED,
                        MatchReply.notice(
                                ledger.standing(), ledger.row().terms().game())));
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
}

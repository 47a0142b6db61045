package org.parlour.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.text.Words;
import org.parlour.table.json.JsonView;

/** A table at one moment, as one screen may show it. It is immutable, so any thread may draw it. */
public final class Snapshot {
    /** How far the match has come. */
    public enum Status {
        /** A seat is open or awaited, and there is nothing to draw yet. */
        WAITING,
        /** It is being played. */
        PLAYING,
        /** The server cannot run its game for now. */
        SUSPENDED,
        /** It has an outcome. */
        OVER,
        /** This table can do no more: its rules have failed, or the server no longer has the match or the seat. */
        FAILED
    }

    private final SnapshotData data;
    private final Optional<Draft> draft;
    private final Optional<Text> trouble;
    private final Status status;

    Snapshot(SnapshotData data) {
        this(data, Optional.empty(), Optional.empty(), data.status);
    }

    private Snapshot(SnapshotData data, Optional<Draft> draft, Optional<Text> trouble, Status status) {
        this.data = data;
        this.draft = draft;
        this.trouble = trouble;
        this.status = status;
    }

    /** A match that is at no table, such as a replay, to draw with the same code. It offers no moves. */
    public static Snapshot of(Match match, Seats viewer, Locale language) {
        return new Snapshot(LocalSnapshots.of(match, viewer, GameDetails.of(match.game(), language), language));
    }

    Snapshot with(Optional<Draft> other) {
        return new Snapshot(data, other, trouble, status);
    }

    Snapshot withTrouble(Text why) {
        return new Snapshot(data, draft, Optional.of(why), status);
    }

    Snapshot failed(Text why) {
        return new Snapshot(data, Optional.empty(), Optional.of(why), Status.FAILED);
    }

    /** Says any of its texts, in the table's language and with the players' names. */
    public Words words() {
        return data.words;
    }

    /** The game that is being played. */
    public GameDetails game() {
        return data.game;
    }

    /** How far the match has come. */
    public Status status() {
        return status;
    }

    /** What is wrong for now, such as that the server cannot be reached or the match cannot be saved. */
    public Optional<Text> notice() {
        return trouble.or(() -> data.notice);
    }

    /** How many steps have been played. */
    public int step() {
        return data.step;
    }

    /** In seat order. */
    public List<Participant> players() {
        return data.players;
    }

    /** The seat whose secrets and moves these are. None for a spectator, or a shared screen between two people's turns. */
    public Optional<Seat> you() {
        return data.you;
    }

    /** Whom a shared screen is covered for. When they have come, uncover it with an {@link Action.Cover}. */
    public Optional<Seat> handOver() {
        return data.handOver;
    }

    /** The seats that must decide. */
    public Seats acting() {
        return data.acting;
    }

    /** The seats that are not waited for, but might move. */
    public Seats optionalSeats() {
        return data.optionalSeats;
    }

    /** What they are asked. */
    public Text prompt() {
        return draft.map(Draft::prompt).orElse(data.prompt);
    }

    /** What to draw. A game that has no scene gets one that lists its view's fields. */
    public Scene scene() {
        return view() instanceof Drawable drawable
                ? drawable.scene()
                : JsonView.of(view(), words()).asNotes();
    }

    /** At a local table, the game's own view. A remote table has none of the game's classes, so use {@link #scene} there. */
    public View view() {
        return draft.map(Draft::view).orElse(data.view);
    }

    /** Names your question, if you must or may move. It stays the same while other seats answer at the same time. */
    public Optional<String> decision() {
        return data.decision;
    }

    /** Whether the match waits for your move. */
    public boolean mustDecide() {
        return decision().isPresent() && you().filter(acting()::contains).isPresent();
    }

    /** Your legal moves, which are enough to finish any game. Show each one's label, and play its text. */
    public List<Move> moves() {
        return draft.map(Draft::moves).orElse(data.moves);
    }

    /** More legal moves, which are too many to list. */
    public List<Compound<?>> compounds() {
        return draft.map(Draft::compounds).orElse(data.compounds);
    }

    /** How each of those is typed, such as {@code bid ‹1 to 2000›}. */
    public List<Text> patterns() {
        return compounds().stream().map(Compounds::describe).toList();
    }

    /** The {@link #moves} to offer beside the compounds: all but those that are only examples of one. */
    public List<Move> plainMoves() {
        return Compounds.notBuiltBy(compounds(), moves());
    }

    /** The move that you have begun. The prompt, the scene and the moves are then those of its preview. */
    public Optional<Draft> draft() {
        return draft;
    }

    /** Whether your only move is about to be played for you. A server does not say. */
    public boolean isAutomatic() {
        return data.isAutomatic;
    }

    /** The time for your decision, or else for the one that runs out first. */
    public Optional<Countdown> timer() {
        return data.timer;
    }

    /** The whole log as you heard it, with the table's own lines. */
    public List<Event> log() {
        return data.log;
    }

    /** In seat order, once the match is over. */
    public List<Placing> outcome() {
        return data.outcome;
    }

    /** Why it ended, or {@link Text#NONE}. */
    public Text reason() {
        return data.reason;
    }

    /** What the people at the table are being asked to agree to. */
    public Optional<OpenProposal> proposal() {
        return data.proposal;
    }

    /** Which of these you could do now: each proposal, and an {@link Action.Change} of your secret pick. */
    public List<Action> offers() {
        return data.offers;
    }

    /** The latest lines that you may read. */
    public List<ChatLine> chat() {
        return data.chat;
    }

    /** The link by which a guest takes an open seat, while the match waits and you know it. */
    public Optional<String> invitation() {
        return data.invitation;
    }
}

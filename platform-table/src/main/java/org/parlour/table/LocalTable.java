package org.parlour.table;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.bots.Hint;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.table.json.Pictures;

/**
 * A table in this process, with its bots, timers, clocks and save file.
 *
 * <p>Its people share one screen. If there are several, a snapshot is for the one whose turn it is. In a game with secrets it is a
 * spectator's until that person has {@linkplain Snapshot#handOver taken the screen}. They are not asked for each other's consent.
 *
 * <p>Those of its methods that give no future wait while the table plays a step.
 */
public final class LocalTable extends AbstractTable {

    final SharedScreen screen;
    private final LocalHost host;

    LocalTable(LocalHost host, SharedScreen screen) {
        super(host);
        this.host = host;
        this.screen = screen;
    }

    /** Starts a match that is not saved, with the built-in bots, or throws an {@link InputException} if the setup is refused. */
    public static LocalTable open(Game game, TableSetup setup) {
        return of(game, setup).open();
    }

    /** The same with more choices, such as where to save. */
    public static LocalTableBuilder of(Game game, TableSetup setup) {
        return new LocalTableBuilder(game, setup);
    }

    /** Moves one person from this screen to a screen of their own, at the same match. */
    public LocalTable ownScreen(Seat seat) {
        return host.call(() -> {
            screen.remove(seat);
            return host.addScreen(Seats.of(seat));
        });
    }

    /** The table as any seats see it, or {@link Seats#NONE}. With one person's, you can move or act for them out of turn. */
    public Snapshot snapshot(Seats viewer) {
        return host.call(() -> host.snapshot(viewer, Optional.empty()));
    }

    /** The match so far, secrets and all. */
    public MatchRecord record() {
        return host.record();
    }

    /** What a strong bot would answer to the seen question, and how sure it is. It fails with an {@link InputException} if there is no hint to give. */
    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is composed.
    public CompletableFuture<Hint> hint(Snapshot seen) {
        return submit(() -> {
                    if (!seen.mustDecide()
                            || !host.coordinator.decision(seat(seen)).equals(seen.decision())) {
                        throw WORDS.refuse("table.not-asked");
                    }
                    return host.effects.bots.hint(seat(seen));
                })
                .thenCompose(hint -> hint)
                .thenApply(hint -> hint.orElseThrow(() -> WORDS.refuse("table.no-hint")));
    }

    /** Cuts the bots' pauses short, as far as that gives no secret away. */
    public void hurry() {
        host.later(() -> {
            for (Seat seat : host.coordinator.match().phase().acting()) {
                if (!host.coordinator.state().seating().people().contains(seat)) {
                    host.handle(new Command.Hurry(seat));
                }
            }
        });
    }

    /** What the rules threw, if the table has {@linkplain Snapshot.Status#FAILED failed}. The {@link #record} is of the steps before. */
    public Optional<Throwable> fault() {
        return host.fault();
    }

    /** It starts at once. One that is {@linkplain LocalTableBuilder#saveTo saved} gets a numbered file beside this one's. */
    @Override
    public CompletableFuture<GameTable> rematch() {
        return submit(() -> host.rematch(screen.seats()));
    }

    @Override
    public CompletableFuture<Optional<byte[]>> picture(String file) {
        return submit(
                () -> Pictures.typeOf(file).flatMap(type -> Folder.of(host.game).bytes(file)));
    }

    /** Stops the match for every screen. A save that is under way is finished first. */
    @Override
    public void close() {
        host.close();
    }

    @Override
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return host.submit(task);
    }

    @Override
    Draft preview(Snapshot seen, String parts) {
        return host.draft(seat(seen), seen.decision().orElseThrow(), parts);
    }

    @Override
    void send(Snapshot seen, String move) {
        // If the others are watching, an answer as quick as a key would tell them that there was no choice.
        host.handle(
                seen.isAutomatic() && screen.hidesSecrets()
                        ? new Command.Hurry(seat(seen))
                        : new Command.Play(seat(seen), seen.decision().orElseThrow(), move));
    }

    @Override
    void send(Snapshot seen, Action action) {
        if (action instanceof Action.Cover cover) {
            // Whoever was seen to be called may have run out of time, and the screen is then another's.
            seen.handOver().or(seen::you).ifPresent(seat -> host.cover(screen, seat, cover.up()));
        } else if (isTakeBack(action) && screen.hasEveryone()) {
            host.handle(new Command.Undo());
        } else {
            Action checked = action instanceof Action.Leave leave
                    ? new Action.Leave(host.effects.bots.check(leave.bot()))
                    : action;
            host.handle(new Command.Request(seat(seen), checked, null));
            if (action instanceof Action.Propose || action instanceof Action.Answer) {
                host.consent(screen.seats());
            }
        }
    }

    private static Seat seat(Snapshot seen) {
        return seen.you().orElseThrow(() -> WORDS.refuse("table.no-seat"));
    }
}

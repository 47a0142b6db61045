package org.parlour.table;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.parlour.api.Move;
import org.parlour.engine.Action;
import org.parlour.engine.Refusal;
import org.parlour.engine.text.InputException;

/**
 * A match as the people at one screen take part in it: a {@link LocalTable} in this process, or a {@link RemoteTable} on a server.
 *
 * <p>Any thread may call any method, and none of these waits for the rules, the disk or the network. The table does that on a daemon
 * thread of its own, in the order of the calls. It completes each future there, after it has handed the change to the listeners' executors.
 *
 * <p>A command names the snapshot that the person was looking at. So a second click, or a move that crossed with a timeout, is never
 * taken for the answer to a later question.
 */
public interface GameTable extends AutoCloseable {
    /** What this screen may show now. */
    Snapshot snapshot();

    /**
     * Gives the listener the snapshot now, and again after each change, in order.
     *
     * @param executor runs the listener, as {@code SwingUtilities::invokeLater} does. With {@code Runnable::run} the table waits for
     *     the listener, which must then not wait for the table
     * @return the way to stop
     */
    Runnable listen(Executor executor, Consumer<Snapshot> listener);

    /**
     * Plays a move, or says why not. It may be in any case and spacing, or be given by its label or without its first word.
     *
     * <p>A {@linkplain Move#isDraftPart part of a move} is not played yet. The next snapshot previews it, and offers the parts that may follow.
     */
    CompletableFuture<Optional<Refusal>> play(Snapshot seen, String typed);

    /** The move that {@link #play} would play, or its last part. None if it would be refused or only previewed. */
    CompletableFuture<Optional<Move>> findMove(Snapshot seen, String typed);

    /** Does something other than move, or says why not. While there is a draft, a take-back only drops its last part. */
    CompletableFuture<Optional<Refusal>> act(Snapshot seen, Action action);

    /** Offers or accepts a rematch, and gives its table. It fails with an {@link InputException} if there can be none. */
    CompletableFuture<GameTable> rematch();

    /** The bytes of a picture that the scene names, if the game has it. */
    CompletableFuture<Optional<byte[]>> picture(String file);

    /** Stops listening and playing. It does not resign. */
    @Override
    void close();
}

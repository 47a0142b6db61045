package org.parlour.api;

import java.util.List;
import java.util.Optional;
import org.parlour.api.internal.ResampleWatcher;

/**
 * Everything about a match at one moment, whose turn it is included. It is mutable, is used by one thread at a time,
 * and never leaves the host.
 *
 * <p>The same moves and chance outcomes must always lead to the same state, because a saved match is replayed. So
 * rules use no clock, no randomness but the {@link Dice}, no static that changes, and no hash order.
 *
 * @param <M> the game's moves
 */
public interface State<M extends Move> {
    /** Who must decide now, or how the game ended. */
    Phase phase();

    /**
     * The legal moves of a seat that must decide: at least one, in an order that depends only on what the seat sees. It
     * is also called for an {@linkplain Phase#optionalSeats optional} seat, which may have none.
     *
     * <p>The caller does not change the list, and does not use it after the next {@link #play}, so it need not be a
     * copy.
     */
    List<M> moves(Seat seat);

    /** Plays one of {@link #moves} or of {@link #compounds}, and runs on to the next decision or the end. */
    void play(Seat seat, M move, Context context);

    /** A state that plays on like this one and shares nothing mutable with it. */
    State<M> copy();

    /** What the viewer may see: one seat, none (a spectator) or all (a replay). */
    View view(Seats viewer);

    /**
     * Why the text is not one of the seat's legal moves, using only what the seat may see. With no answer, the player
     * is shown the legal moves.
     *
     * @param typed any text, in lower case, trimmed, with single spaces
     */
    default Optional<Text> refusal(Seat seat, String typed) {
        return Optional.empty();
    }

    /**
     * Other ways to type one of the seat's {@link #moves}, such as {@code Nf3} for {@code g1f3}. Case matters only where
     * it tells two moves apart. Records keep the move's own text.
     */
    default List<String> spellings(Seat seat, M move) {
        return List.of();
    }

    /**
     * Whether this typed text may only be read as a move with exactly its upper and lower case. In chess it is true for
     * {@code Bxc3}: when no bishop can take, that is refused, and not read as a pawn's {@code bxc3}.
     */
    default boolean caseMatters(Seat seat, String typed) {
        return false;
    }

    /**
     * More legal moves of a seat, where they are too many to list. {@link #moves} must still have one with which the
     * game can go on, such as {@link Compound#examples}. A typed move is recognised by its groups' words, so give each
     * group a word of its own.
     */
    default List<Compound<M>> compounds(Seat seat) {
        return List.of();
    }

    /**
     * Whether the seat could still win, if the others played as badly as they can. In chess it is false for a bare
     * king. When a player's clock runs out and no rival can win, the match is a draw. Everyone learns the answer, so it
     * must depend on no secret.
     */
    default boolean canWin(Seat seat) {
        return true;
    }

    /** The legal move to play for a seat whose time has run out. */
    default M timeoutMove(Seat seat) {
        return moves(seat).get(0);
    }

    /**
     * Those of {@link #moves} that a sensible player would consider: at least one, chosen only by what the seat knows.
     * A searching bot plays no other, and expects no other of any seat. It asks at every move of every playout, so be
     * quick. As with {@code moves}, the list need not be a copy.
     */
    default List<M> sensibleMoves(Seat seat) {
        return moves(seat);
    }

    /**
     * A copy in which all that the seat cannot know, other seats' pending moves included, is dealt again at random.
     * The seat's own view and moves stay the same. A game with {@link Info#withSecrets() secrets} must override this,
     * or the bots that play ahead are refused.
     */
    default State<M> resample(Seat seat, Dice dice) {
        if (dice instanceof ResampleWatcher watcher) {
            watcher.copied(this);
        }
        return copy();
    }
}

package org.parlour.games.cards;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;

/**
 * What one viewer sees of the card game.
 *
 * @param players in seat order
 * @param roles the five roles that are in the game, sorted, which says nothing of who has them
 * @param asked who is asked what; nothing once the game is over
 * @param attack the Attack that is being answered
 * @param table an unsettled Attack and this turn's Wealth
 * @param pile how many cards are left to draw
 * @param moves the legal moves, if the viewer is the one who is asked
 */
public record CardsView(
        List<PlayerView> players,
        List<Role> roles,
        TurnView turn,
        Optional<Asked> asked,
        Optional<AttackView> attack,
        List<Card> table,
        List<Card> discards,
        int pile,
        List<CardsMove> moves)
        implements Drawable {

    /**
     * One seat.
     *
     * @param health 0 or -1 for a player who is dying or dead
     * @param role if the viewer knows it
     * @param hand if it is the viewer's
     * @param tools delayed tools, in the order in which they will be judged
     */
    public record PlayerView(
            Seat seat,
            Hero character,
            int health,
            int maxHealth,
            boolean alive,
            Optional<Role> role,
            int handSize,
            Optional<List<Card>> hand,
            List<Card> tools) {}

    /**
     * The turn, and what has been used in it.
     *
     * @param limit the number of the turn after which the game is a draw
     * @param damage what the next Attack will do
     * @param given how many cards Liu Bei has given
     * @param exchanged how many cards Sun Quan has exchanged
     */
    public record TurnView(
            int number,
            int limit,
            Seat seat,
            Stage stage,
            boolean attacked,
            boolean drank,
            int damage,
            int given,
            int exchanged,
            boolean discarded) {}

    /**
     * The seat that must decide.
     *
     * @param phase {@code action}, {@code exchange}, {@code escape}, {@code help}, {@code take} or {@code discard}
     */
    public record Asked(Seat seat, String phase) {}

    /** An Attack that is not yet settled. */
    public record AttackView(Seat attacker, Seat target, Card card, int damage) {}

    @Override
    public Scene scene() {
        return new CardsScene(this).draw();
    }
}

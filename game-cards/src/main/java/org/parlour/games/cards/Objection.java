package org.parlour.games.cards;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a well-formed move is not legal. None depends on what the mover cannot see. */
enum Objection {
    DECISION,
    ABILITY,
    NOT_IN_HAND,
    NOT_THE_ATTACK,
    NOT_NOW,
    TARGET_NEEDED,
    NO_TARGET,
    SELF,
    DEAD,
    ATTACKED,
    DRUNK,
    EXCHANGED,
    HEALTHY,
    HAS_TOOL,
    SKIP_AFTER_ATTACK,
    SKIP_AFTER_DISCARD;

    static @Nullable Objection first(@Nullable Objection... objections) {
        return Arrays.stream(objections).filter(Objects::nonNull).findFirst().orElse(null);
    }

    /** To the move's card, if it has one. */
    static @Nullable Objection toCard(Player player, CardsMove move, boolean playable) {
        if (move.card().isPresent() && !player.hand.contains(move.requireCard())) {
            return NOT_IN_HAND;
        }
        return playable ? null : NOT_NOW;
    }

    /** To the move's target, or to its having none. */
    static @Nullable Objection toTarget(Table table, Player player, CardsMove move, boolean needed) {
        if (move.target().isEmpty()) {
            return needed ? TARGET_NEEDED : null;
        }
        if (!needed) {
            return NO_TARGET;
        }
        Player target = table.target(move);
        if (target == player) {
            return SELF;
        }
        return target.alive ? null : DEAD;
    }

    /** To a move that takes no target. */
    static @Nullable Objection toUntargeted(Player player, CardsMove move, boolean playable) {
        return first(toCard(player, move, playable), move.target().isPresent() ? NO_TARGET : null);
    }
}

package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** What a card does. A new kind of card is one constant here, with its words and its picture. */
public enum Kind implements Named {
    ATTACK(
            "7S 8S 8S 9S 9S 10S 10S 10H 10H JH 2C 3C 4C 5C 6C 7C 8C 8C 9C 9C 10C 10C JC JC 6D 7D 8D 9D 10D KD",
            Use.AIMED) {
        @Override
        @Nullable
        Objection objection(Turn turn, Player player) {
            return turn.attacked && !player.hero.attacksFreely() ? Objection.ATTACKED : null;
        }

        @Override
        void play(Table table, Card card, Player target, Context context) {
            Attack.launch(table, card, target, context);
        }
    },

    ESCAPE("2H 2H KH 2D 2D 3D 4D 5D 6D 7D 8D 9D 10D JD JD", Use.ANSWER) {
        @Override
        boolean escapes() {
            return true;
        }
    },

    PEACH("3H 4H 6H 7H 8H 9H QH QD", Use.OWN) {
        @Override
        @Nullable
        Objection objection(Turn turn, Player player) {
            return player.isHurt() ? null : Objection.HEALTHY;
        }

        @Override
        void play(Table table, Card card, Player target, Context context) {
            super.play(table, card, target, context);
            target.heal(context);
        }

        @Override
        boolean rescues(boolean oneself) {
            return true;
        }
    },

    WINE("3S 9S 3C 9C 9D", Use.OWN) {
        @Override
        @Nullable
        Objection objection(Turn turn, Player player) {
            return turn.drank ? Objection.DRUNK : null;
        }

        @Override
        void play(Table table, Card card, Player target, Context context) {
            table.discards.add(card);
            table.turn.drank = true;
            table.turn.damage++;
            Narrator.tell(context, "drinks", target, card);
        }

        @Override
        boolean rescues(boolean oneself) {
            return oneself;
        }
    },

    PEACHGARDEN("AH", Use.OWN) {
        @Override
        void play(Table table, Card card, Player target, Context context) {
            super.play(table, card, target, context);
            for (Player player : table.players) {
                if (player.alive) {
                    player.heal(context);
                }
            }
        }
    },

    WEALTH("7H 8H 9H JH", Use.OWN) {
        @Override
        void play(Table table, Card card, Player target, Context context) {
            table.inPlay.add(card);
            Narrator.tell(context, "plays", target, card);
            table.draw(target, 2, context);
        }
    },

    CAPTURE("6S 6H 6C", Use.DELAYED) {
        @Override
        @Nullable
        Stage skips(Card judged) {
            return judged.suit() == Suit.HEARTS ? null : Stage.ACTION;
        }
    },

    STARVATION("10S 4C", Use.DELAYED) {
        @Override
        @Nullable
        Stage skips(Card judged) {
            return judged.suit() == Suit.CLUBS ? null : Stage.DRAWING;
        }
    };

    /** How a card is played in the action stage. */
    enum Use {
        /** Not at all. */
        ANSWER,
        /** With no target. */
        OWN,
        /** At another player. */
        AIMED,
        /** On another player, to be judged in their turn. */
        DELAYED
    }

    final Use use;
    private final String corners;

    Kind(String corners, Use use) {
        this.corners = corners;
        this.use = use;
    }

    /** How it is written in a card's text. */
    public String word() {
        return Named.word(this);
    }

    @Override
    public Text label() {
        return Text.of("kind." + word());
    }

    /** What it does. */
    public Text about() {
        return Text.of("does." + word());
    }

    /** The rank and suit of each card of this kind. */
    List<String> corners() {
        return List.of(corners.split(" ", -1));
    }

    final boolean needsTarget() {
        return use == Use.AIMED || use == Use.DELAYED;
    }

    /** Why the player cannot play one at this point of their action stage. */
    @Nullable
    Objection objection(Turn turn, Player player) {
        return null;
    }

    /** Why it cannot be played on this living opponent. */
    final @Nullable Objection objection(Player target) {
        return use == Use.DELAYED && target.hasTool(this) ? Objection.HAS_TOOL : null;
    }

    /** Plays a card that has left the hand. With no target of its own, the target is its player. */
    void play(Table table, Card card, Player target, Context context) {
        if (use == Use.DELAYED) {
            target.addTool(card);
            Narrator.tell(context, "lays", table.current(), card, target);
        } else {
            table.discards.add(card);
            Narrator.tell(context, "plays", target, card);
        }
    }

    /** Whether it answers an Attack. */
    boolean escapes() {
        return false;
    }

    /** Whether it helps a dying player. */
    boolean rescues(boolean oneself) {
        return false;
    }

    /** The stage that this delayed tool takes away when the card is judged. */
    @Nullable
    Stage skips(Card judged) {
        return null;
    }
}

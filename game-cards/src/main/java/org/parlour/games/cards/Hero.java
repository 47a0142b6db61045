package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** A character and its ability. A new character is one constant here, with its words and its portrait. */
public enum Hero implements Named {
    /** Gives cards away in his action stage. The second of a turn heals him. */
    LIU_BEI {
        @Override
        boolean knows(Verb verb) {
            return verb == Verb.GIVE;
        }

        @Override
        void offer(Table table, Player player, List<CardsMove> moves) {
            for (Card card : player.hand.faces()) {
                for (Player other : table.players) {
                    if (other.alive && other != player) {
                        moves.add(CardsMove.of(Verb.GIVE, card).at(other.hero));
                    }
                }
            }
        }

        @Override
        void use(Table table, Player player, CardsMove move, Context context) {
            Player receiver = table.target(move);
            player.give(move.requireCard(), receiver);
            Narrator.gift(context, player, move.requireCard(), receiver);
            if (++table.turn.given == 2) {
                player.heal(context);
            }
        }
    },

    /** Attacks as often as he likes. */
    ZHANG_FEI {
        @Override
        boolean attacksFreely() {
            return true;
        }
    },

    /** May take the Attack that damaged him. */
    CAO_CAO {
        @Override
        void survived(Table table, Attack attack) {
            table.ask(new TakeQuestion(attack));
        }
    },

    /** Exchanges any of his cards, once in his action stage. */
    SUN_QUAN {
        @Override
        boolean knows(Verb verb) {
            return verb == Verb.EXCHANGE;
        }

        @Override
        @Nullable
        Objection objection(Turn turn) {
            return turn.exchanged > 0 ? Objection.EXCHANGED : null;
        }

        @Override
        void offer(Table table, Player player, List<CardsMove> moves) {
            if (objection(table.turn) == null) {
                CardsMove.forEach(Verb.EXCHANGE, player.hand, moves);
            }
        }

        @Override
        void use(Table table, Player player, CardsMove move, Context context) {
            table.ask(new ExchangeQuestion(player.actor));
            table.question().answer(table, player, move, context);
        }
    },

    /** May skip his discard stage if he has not attacked. */
    LU_MENG {
        @Override
        boolean knows(Verb verb) {
            return verb == Verb.SKIP;
        }

        @Override
        @Nullable
        Objection objection(Turn turn) {
            if (turn.attacked) {
                return Objection.SKIP_AFTER_ATTACK;
            }
            return turn.discarded ? Objection.SKIP_AFTER_DISCARD : null;
        }
    };

    static final List<Hero> ALL = List.of(values());

    private final String word = Named.word(this);

    /** How it is written as a target and in the {@code characters} option. */
    public String word() {
        return word;
    }

    @Override
    public Text label() {
        return Text.of("hero." + word);
    }

    /** The name of its ability. */
    public Text ability() {
        return Text.of("ability." + word);
    }

    /** What its ability does. */
    public Text about() {
        return Text.of("can." + word);
    }

    /** Whether the verb is this character's own. */
    boolean knows(Verb verb) {
        return false;
    }

    /** Why that verb cannot be used at this point of the turn. */
    @Nullable
    Objection objection(Turn turn) {
        return null;
    }

    /** Adds the ability's moves for the action stage. */
    void offer(Table table, Player player, List<CardsMove> moves) {}

    /** Plays one of those moves. */
    void use(Table table, Player player, CardsMove move, Context context) {
        throw new IllegalArgumentException(word + " cannot " + move.text());
    }

    boolean attacksFreely() {
        return false;
    }

    /** Goes on after an Attack has damaged this character, who is alive. */
    void survived(Table table, Attack attack) {
        attack.settle(table);
    }
}

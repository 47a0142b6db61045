package org.parlour.games.cards;

import org.parlour.api.Context;
import org.parlour.api.Text;

/** Does this player help the one who is dying, and who still needs so many cards? */
record HelpQuestion(Attack attack, Actor asked, int needed) implements Response {
    @Override
    public String name() {
        return "help";
    }

    @Override
    public Text prompt() {
        return Narrator.text(
                isDying() ? "ask.help.self" : "ask.help", asked, attack.target().hero(), needed);
    }

    @Override
    public boolean isMetBy(Kind kind) {
        return kind.rescues(isDying());
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.PASS) {
            Narrator.tell(context, "passes", player);
            attack.seekHelpAfter(table, player, context);
        } else {
            Player victim = table.at(attack.target());
            table.discard(player, move.requireCard());
            Narrator.tell(context, isDying() ? "plays" : "helps", player, move.requireCard(), victim);
            player.seenHelping(victim);
            victim.heal(context);
            attack.seekHelp(table, player, context);
        }
    }

    private boolean isDying() {
        return asked.seat() == attack.target().seat();
    }
}

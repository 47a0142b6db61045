package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.Context;

/** An Attack that is not yet settled. Each question that interrupts it holds it, and goes on from where it stopped. */
record Attack(Actor attacker, Actor target, Card card, int damage) {
    private static final int REWARD = 3;

    static void launch(Table table, Card card, Player target, Context context) {
        Player attacker = table.current();
        Attack attack = new Attack(attacker.actor, target.actor, card, table.turn.damage);
        table.turn.attacked = true;
        table.turn.damage = 1;
        table.inPlay.add(card);
        Narrator.tell(context, attack.damage > 1 ? "attacks.drunk" : "attacks", attacker, card, target);
        if (target.hand.isEmpty()) {
            attack.hit(table, context);
        } else {
            table.ask(new EscapeQuestion(attack));
        }
    }

    void hit(Table table, Context context) {
        Player victim = table.at(target);
        victim.health -= damage;
        if (victim.health > 0) {
            Narrator.tell(context, "hurt", victim, damage, victim.health);
            victim.hero.survived(table, this);
        } else {
            Narrator.tell(context, "dying", victim, damage, victim.health);
            seekHelp(table, table.at(attacker), context);
        }
    }

    /** Asks the helper, unless the victim is safe or the helper has no cards. */
    void seekHelp(Table table, Player helper, Context context) {
        Player victim = table.at(target);
        if (victim.health > 0) {
            victim.hero.survived(table, this);
        } else if (helper.hand.isEmpty()) {
            seekHelpAfter(table, helper, context);
        } else {
            table.ask(new HelpQuestion(this, helper.actor, 1 - victim.health));
        }
    }

    /** Goes on round the table, once. */
    void seekHelpAfter(Table table, Player helper, Context context) {
        Player next = table.after(helper);
        if (next == table.at(attacker)) {
            kill(table, context);
        } else {
            seekHelp(table, next, context);
        }
    }

    /** Discards the Attack, and lets the attacker go on. */
    void settle(Table table) {
        table.inPlay.remove(card);
        table.discards.add(card);
        Stages.act(table);
    }

    private void kill(Table table, Context context) {
        Player victim = table.at(target);
        Player killer = table.at(attacker);
        victim.alive = false;
        Narrator.tell(context, "dies", victim.actor, victim.role);
        table.discardHand(victim, context);
        victim.tools.forEach(table.discards::add);
        victim.tools = List.of();
        if (Ending.settle(table, context)) {
            return;
        }
        if (victim.role == Role.REBEL) {
            Narrator.tell(context, "reward", killer);
            table.draw(killer, REWARD, context);
        } else if (victim.role == Role.LOYALIST && killer.role == Role.KING) {
            Narrator.tell(context, "penalty", killer);
            table.discardHand(killer, context);
        }
        settle(table);
    }
}

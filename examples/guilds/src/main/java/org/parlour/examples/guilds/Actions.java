package org.parlour.examples.guilds;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.parlour.api.Seat;
import org.parlour.api.script.Zone;

/** What each Action does for the guild that plays it. */
final class Actions {
    private final Rules game;
    private final Guild me;

    Actions(Rules game, Guild me) {
        this.game = game;
        this.me = me;
    }

    void perform(Card action) {
        switch (action) {
            case COOPER -> {
                game.plays.add(1);
                List<Card> unwanted = me.ask("swap").as("discard").some(me.hand, 0, 3);
                me.hand.move(unwanted, me.discards);
                me.draw(unwanted.size());
            }
            case HAWKER -> {
                game.plays.add(1);
                game.buys.add(1);
                game.money.add(1);
            }
            case SWEEP -> me.hand.move(me.ask("sweep").as("trash").some(me.hand, 0, 2), game.trash);
            case DYER -> {
                Set<Card.Type> types = new HashSet<>();
                me.hand.reveal().forEach(card -> types.add(card.type));
                game.money.add(types.size());
            }
            case LOCKSMITH -> game.money.add(2);
            case MEDDLER -> {
                game.money.add(2);
                attack(rival -> {
                    rival.deck.deal(2, rival.aside);
                    List<Card> picked =
                            me.ask("meddle", rival.seat).as("discard").some(rival.aside, 1, 1);
                    rival.aside.move(picked, rival.discards);
                    rival.aside.moveAll(rival.deck);
                });
            }
            case PORTER -> {
                me.draw(1);
                game.plays.add(2);
            }
            case POTTER -> gain(card -> card.cost <= 4, me.discards);
            case SURVEYOR -> {
                game.plays.add(1);
                me.deck.deal(3, me.held);
                me.held.move(me.ask("return").order(me.held), me.deck);
                me.draw(1);
            }
            case TAILOR ->
                me.ask("tailor")
                        .option("cards", () -> me.draw(2))
                        .option("plays", () -> game.plays.add(2))
                        .option("money", () -> game.money.add(2))
                        .choose();
            case ASSAYER ->
                mayTrash(Card::isCoin)
                        .ifPresent(old -> gain(card -> card.isCoin() && card.cost <= old.cost + 3, me.hand));
            case BAILIFF -> {
                game.money.add(2);
                attack(rival -> {
                    int excess = rival.hand.size() - 3;
                    rival.hand.move(rival.ask("discard", excess).some(rival.hand, excess, excess), rival.discards);
                });
            }
            case BREWER -> {
                game.money.add(3);
                game.buys.add(1);
                game.others(me.seat).forEach(rival -> game.guilds.of(rival).draw(1));
            }
            case FOREMAN ->
                me.ask("twice").as("play").maybe(me.hand.where(Card::isAction)).ifPresent(card -> {
                    me.hand.move(card, game.table);
                    perform(card);
                    perform(card);
                });
            case FOWLER -> {
                me.deck.deal(3, me.aside);
                me.aside.move(me.aside.where(Card::isCoin), me.hand);
                me.aside.moveAll(me.discards);
            }
            case GLEANER -> {
                game.plays.add(1);
                me.ask("take").maybe(me.discards).ifPresent(card -> me.discards.move(card, me.hand));
            }
            case PAWNBROKER -> {
                game.buys.add(1);
                mayTrash(card -> true).ifPresent(old -> game.money.add(old.cost + 1));
            }
            case SCRIBE -> me.draw(3);
            case BEADLE -> {
                game.money.add(2);
                attack(rival -> {
                    if (game.supply.contains(Card.FINE)) {
                        game.supply.move(Card.FINE, rival.discards);
                    }
                });
            }
            case BOOKBINDER -> {
                while (me.hand.size() < 7 && me.canDraw()) {
                    List<Card> drawn = me.draw(1);
                    me.hand.move(me.ask("skip").orElse("keep").some(drawn, 0, 2 - me.aside.size()), me.aside);
                }
                me.aside.moveAll(me.discards);
            }
            case DRAPER -> {
                me.draw(1);
                game.plays.add(1);
                game.money.add(game.table.size() >= 3 ? 2 : 1);
            }
            case GLAZIER -> {
                me.draw(3);
                game.plays.add(1);
                me.hand.move(me.ask("stow").some(me.hand, 1, 1), me.deck);
            }
            case JOINER ->
                mayTrash(card -> true).ifPresent(old -> gain(card -> card.cost <= old.cost + 3, me.discards));
            case RAGMAN -> {
                game.money.add(2);
                Guild rival = game.guilds.of(game.next(me.seat));
                if (!defends(rival)) {
                    me.ask("give", rival.seat).maybe(me.hand).ifPresent(card -> me.hand.moveOpenly(card, rival.deck));
                }
            }
            default -> throw new IllegalArgumentException(action + " is no Action");
        }
    }

    private Optional<Card> mayTrash(Predicate<Card> allowed) {
        Optional<Card> chosen = me.ask("trash").maybe(me.hand.where(allowed));
        chosen.ifPresent(card -> me.hand.move(card, game.trash));
        return chosen;
    }

    /** Takes one such card from the supply, if there is any. */
    private void gain(Predicate<Card> allowed, Zone<Card> to) {
        game.supply.move(me.ask("gain").some(game.supply.where(allowed), 1, 1), to);
    }

    private void attack(Consumer<Guild> harm) {
        for (Seat seat : game.others(me.seat)) {
            Guild rival = game.guilds.of(seat);
            if (!defends(rival)) {
                harm.accept(rival);
            }
        }
    }

    /** A rival with no Locksmith in hand is asked too, or everyone would know that they have none. */
    private boolean defends(Guild rival) {
        if (!game.piles.get().contains(Card.LOCKSMITH)) {
            return false;
        }
        Optional<Card> shown =
                rival.ask("show", me.seat).orElse("yield").maybe(rival.hand.where(card -> card == Card.LOCKSMITH));
        shown.ifPresent(rival.hand::reveal);
        return shown.isPresent();
    }
}

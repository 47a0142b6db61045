package org.parlour.testkit.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.script.Counter;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** No game for people: each turn does one or two of all the things that a script can do. Its rules treat all cards alike. */
final class Everything extends Script {
    enum Deed {
        DRAW,
        DISCARD,
        GIVE,
        STEAL,
        LOOK,
        REVEAL,
        SCRY,
        BURY,
        SEARCH,
        SWAP,
        KEEP,
        DRAFT,
        BID,
        CUP,
        HINT,
        BLIND,
        RACE,
        MULLIGAN,
        PEEK,
        RETURN,
        ROLL,
        SEAL,
        SAY,
        TRY,
        DOUBT,
        TWICE
    }

    final Zone<Integer> discards = discards("discards");
    final Zone<Integer> deck = pile("deck", discards);
    final Zone<Integer> bag = bag("bag");
    final Zone<Integer> market = row("market");
    final Zone<Integer> stock = supply("stock");
    final PerSeat<Zone<Integer>> hand = perSeat(seat -> hand("hand"));
    final PerSeat<Zone<Integer>> held = perSeat(seat -> hand("held"));
    final PerSeat<Zone<Integer>> fan = perSeat(seat -> hand("fan", seats().without(seat)));
    final PerSeat<Zone<String>> fist = perSeat(seat -> hand("fist"));
    final PerSeat<Zone<Integer>> purse = perSeat(seat -> hand("purse"));
    final PerSeat<Counter> score = perSeat(seat -> counter("score", 0));
    final Counter turns = counter("turns", 0);
    final Value<Seat> turn = value(Seat.FIRST);
    private final List<Integer> cards;
    private final List<Deed> deeds;
    private final int length;

    private Everything(Setup setup, List<Integer> cards, List<Deed> deeds, int length) {
        super(setup);
        this.cards = cards;
        this.deeds = deeds;
        this.length = length;
    }

    /** A game of so many turns, with cards numbered from 100 in so many faces. */
    static Game game(int count, int faces, List<Deed> deeds, int length) {
        List<Integer> cards =
                IntStream.range(0, count).mapToObj(card -> 100 + card % faces).toList();
        return new ScriptedGame(Info.of("everything", 2, 4), setup -> new Everything(setup, cards, deeds, length)) {};
    }

    @Override
    protected void setUp() {
        deck.add(cards);
        deck.deal(1, bag);
        for (Seat seat : seats()) {
            deck.deal(2, hand.of(seat));
            deck.deal(deeds.contains(Deed.BLIND) ? 2 : 0, fan.of(seat));
        }
    }

    @Override
    protected void step() {
        Seat me = turn.get();
        perform(me, ask(me, "do").one(deeds), true);
        turn.set(next(me));
        if (turns.add(1) == length) {
            end(Outcome.highest(score.scores(Counter::get)));
        }
    }

    private void perform(Seat me, Deed deed, boolean mayNest) {
        Zone<Integer> mine = hand.of(me);
        Zone<Integer> theirs = hand.of(next(me));
        switch (deed) {
            case DRAW -> deck.deal(2, mine);
            case DISCARD -> mine.move(ask(me, "discard").some(mine, 0, 3), discards);
            case GIVE ->
                ask(me, "deal")
                        .option("give", mine, card -> others(me), (card, other) -> mine.move(card, hand.of(other)))
                        .option("sell", mine, card -> mine.move(card, market))
                        .option("buy", market, card -> market.move(card, mine))
                        .option("store", mine, card -> mine.move(card, stock))
                        .option("done", () -> {})
                        .choose();
            case STEAL -> theirs.deal(1, mine);
            case LOOK -> {
                theirs.showTo(me);
                ask(me, "take").maybe(theirs).ifPresent(card -> theirs.move(card, mine));
            }
            case REVEAL -> {
                mine.reveal();
                ask(next(me), "show").maybe(theirs).ifPresent(theirs::reveal);
            }
            case SCRY -> {
                deck.deal(3, held.of(me));
                held.of(me).move(ask(me, "stack").order(held.of(me)), deck);
            }
            case BURY -> ask(me, "bury").maybe(mine).ifPresent(card -> mine.moveUnder(card, deck));
            case SEARCH -> ask(me, "find").maybe(bag).ifPresent(card -> bag.move(card, mine));
            case SWAP -> {
                if (ask(me, "all").yes()) {
                    pass(hand::of, this::next);
                } else {
                    mine.swap(theirs);
                }
            }
            case KEEP -> {
                Optional<Integer> kept = ask(me, "keep").maybe(mine);
                List<Integer> rest = new ArrayList<>(mine.cards());
                kept.ifPresent(rest::remove);
                mine.move(rest, discards);
            }
            case DRAFT -> {
                ask(seats(), "pick").each(hand::of, 0, seat -> seat == me ? 2 : 1, held::of);
                seats().forEach(seat -> held.of(seat).moveAll(hand.of(next(seat))));
            }
            case BID -> ask(seats(), "bid").each(seat -> List.of("low", "high"), fist::of);
            case CUP -> {
                fist.of(next(me)).reveal();
                fist.of(me).clear();
                fist.of(me).roll(List.of("low", "odd", "high"));
            }
            case HINT ->
                fan.of(next(me))
                        .hint(
                                Text.plain("even"),
                                cards.stream().filter(card -> card % 2 == 0).toList());
            case BLIND -> {
                fan.of(me).move(ask(me, "drop").some(fan.of(me), 0, 2), discards);
                deck.deal(2 - fan.of(me).size(), fan.of(me));
            }
            case RACE ->
                score.of(ask(seats(), "call").first(seat -> List.of(1, 2)).seat())
                        .add(1);
            case MULLIGAN -> {
                mine.shuffleInto(deck);
                deck.deal(2, mine);
            }
            case PEEK -> {
                deck.showTop(2, me);
                if (ask(me, "announce").yes()) {
                    deck.revealTop(1);
                }
            }
            case RETURN -> ask(me, "return").maybe(mine).ifPresent(card -> mine.moveOpenly(card, deck));
            case ROLL -> tell("{0} has {1}", me, score.of(me).add(roll(3)));
            case SEAL -> {
                purse.of(next(me)).reveal();
                purse.of(next(me)).clear();
                ask(seats(), "seal").eachNumber(1000, seat -> 1999, purse::of);
            }
            case SAY -> {
                tell("{0} names {1}", me, ask(me, "name").text(9, List.of("this", "that")));
                ask(seats(), "say").eachText(9, List.of("low", "a word"), fist::of);
                fist.of(me).reveal();
            }
            case TRY ->
                draft(() -> {
                    ask(me, "lay").maybe(mine).ifPresent(card -> mine.move(card, market));
                    score.of(me).add(ask(me, "claim").number(0, 2));
                    if (mayNest) {
                        perform(me, ask(me, "and").one(deeds), false);
                    }
                });
            case DOUBT ->
                ask(me, "boast")
                        .option("boast", () -> score.of(me).add(1))
                        .meanwhile(
                                others(me),
                                (other, may) -> may.option(
                                        "doubt",
                                        hand.of(other),
                                        card -> hand.of(other).move(card, discards)))
                        .choose();
            case TWICE -> {
                for (int time = 0; time < (mayNest ? 3 : 0); time++) {
                    perform(me, ask(me, "then").one(deeds), false);
                }
            }
        }
    }

    List<Zone<Integer>> zones() {
        List<Zone<Integer>> zones = new ArrayList<>(List.of(discards, deck, bag, market, stock));
        List.of(hand, held, fan).forEach(each -> each.forEach(zones::add));
        return zones;
    }
}

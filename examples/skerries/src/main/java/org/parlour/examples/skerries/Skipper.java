package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;

/** What a player has. */
final class Skipper {
    final Zone<Deed> hand;
    final Zone<Deed> holdings;
    private final Value<List<Good>> goods;

    Skipper(Script script) {
        hand = script.hand("hand");
        holdings = script.row("holdings");
        goods = script.value(List.of(Good.TIMBER, Good.TIMBER, Good.WOOL, Good.WOOL));
    }

    List<Good> goods() {
        return goods.get();
    }

    boolean canPay(List<Good> cost) {
        for (Good good : cost) {
            if (Collections.frequency(goods(), good) < Collections.frequency(cost, good)) {
                return false;
            }
        }
        return true;
    }

    void gain(int count, Good good) {
        trade(List.of(), Collections.nCopies(count, good));
    }

    void pay(List<Good> cost) {
        trade(cost, List.of());
    }

    void trade(List<Good> given, List<Good> taken) {
        List<Good> after = new ArrayList<>(goods());
        given.forEach(after::remove);
        after.addAll(taken);
        after.sort(null);
        goods.set(List.copyOf(after));
    }
}

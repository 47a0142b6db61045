package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a player has in front of them. */
final class Skipper {
    final List<Good> goods = new ArrayList<>();
    final List<Deed> holdings = new ArrayList<>();

    Skipper copy() {
        Skipper copy = new Skipper();
        copy.goods.addAll(goods);
        copy.holdings.addAll(holdings);
        return copy;
    }

    int count(Good good) {
        return Collections.frequency(goods, good);
    }

    void gain(List<Good> more) {
        goods.addAll(more);
        goods.sort(null);
    }

    void gain(int count, Good good) {
        gain(Collections.nCopies(count, good));
    }

    boolean canPay(List<Good> cost) {
        for (Good good : cost) {
            if (count(good) < Collections.frequency(cost, good)) {
                return false;
            }
        }
        return true;
    }

    void pay(List<Good> cost) {
        cost.forEach(goods::remove);
    }
}

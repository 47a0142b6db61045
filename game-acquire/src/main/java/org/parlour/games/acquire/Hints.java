package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Text;
import org.parlour.games.acquire.AcquireView.Holding;
import org.parlour.games.acquire.AcquireView.Investor;
import org.parlour.games.acquire.AcquireView.Listing;

/** What only the asked seat is told beside the prompt. A question with one answer says why, as it may answer itself. */
final class Hints {
    private Hints() {}

    static Optional<Text> of(AcquireView view) {
        List<Investor> seen = new ArrayList<>(view.players());
        seen.removeIf(player -> player.rack().isEmpty());
        if (seen.size() != 1 || view.moves().isEmpty()) {
            return Optional.empty();
        }
        boolean oneAnswer = view.moves().size() == (view.mayEnd() ? 2 : 1);
        if (view.phase().equals("place")) {
            return oneAnswer ? Optional.of(Text.of("hint.one-tile")) : Optional.empty();
        }
        Holding holding = seen.get(0).holding().orElseThrow();
        Optional<Text> reason = oneAnswer ? reason(view, holding.money()) : Optional.empty();
        Text owned = owned(holding);
        return Optional.of(reason.map(why -> why.then(owned)).orElse(owned));
    }

    /** A buyer who lacks nothing has bought three shares, and the prompt says so. */
    private static Optional<Text> reason(AcquireView view, int money) {
        if (view.phase().equals("found")) {
            return Optional.of(Text.of("hint.one-chain"));
        }
        List<Listing> onSale = new ArrayList<>(view.market());
        onSale.removeIf(listing -> listing.size() == 0);
        if (onSale.isEmpty()) {
            return Optional.of(Text.of("hint.no-chain"));
        }
        onSale.removeIf(listing -> listing.stock() == 0);
        if (onSale.isEmpty()) {
            return Optional.of(Text.of("hint.sold-out"));
        }
        int cheapest = onSale.stream().mapToInt(Listing::price).min().orElseThrow();
        return money < cheapest ? Optional.of(Text.of("hint.too-dear", cheapest)) : Optional.empty();
    }

    private static Text owned(Holding holding) {
        List<Text> owned = new ArrayList<>(List.of(Text.of("scene.dollars", holding.money())));
        holding.shares().forEach((chain, count) -> {
            if (count > 0) {
                owned.add(Text.of("scene.shares", count, chain.title()));
            }
        });
        return Text.of("scene.you-have", owned);
    }
}

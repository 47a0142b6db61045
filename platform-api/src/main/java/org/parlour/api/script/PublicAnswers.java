package org.parlour.api.script;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.internal.script.Onlooker;
import org.parlour.api.internal.script.Onlooker.PublicAnswer;

/** The answers so far, as far as everyone saw them, for bots that learn. They are counted only when someone asks. */
final class PublicAnswers {
    private static final int RECENT = 2;

    private record Link(@Nullable Link earlier, PublicAnswer answer, int number) {}

    private @Nullable Link last;

    /** Never changed, so copies share it. */
    private Map<PublicAnswer, Integer> counts = Map.of();

    private int counted;

    PublicAnswers() {}

    PublicAnswers(PublicAnswers original) {
        last = original.last;
        counts = original.counts;
        counted = original.counted;
    }

    void add(Seat seat, Choice choice) {
        Offer offer = choice.offer;
        Object item = choice.picks.length == 0 || offer.isByPlace() || offer.isHiddenFrom(Viewers.SPECTATOR)
                ? null
                : offer.items.get(choice.picks[0]);
        PublicAnswer answer = new PublicAnswer(
                seat,
                offer.verb,
                offer.cards != null || item instanceof Enum<?> || item instanceof Seat ? item : null,
                choice.target().orElse(null));
        last = new Link(last, answer, size() + 1);
    }

    void show(Onlooker onlooker) {
        onlooker.value("answers", null, size());
        count().forEach(onlooker::answer);
        Link link = last;
        for (int ago = 0; link != null && ago < RECENT; ago++, link = link.earlier()) {
            onlooker.recent(link.answer(), ago);
        }
    }

    private int size() {
        return last == null ? 0 : last.number();
    }

    private Map<PublicAnswer, Integer> count() {
        Map<PublicAnswer, Integer> all = counted == size() ? counts : new LinkedHashMap<>(counts);
        for (Link link = last; link != null && link.number() > counted; link = link.earlier()) {
            all.merge(link.answer(), 1, Integer::sum);
        }
        counts = all;
        counted = size();
        return all;
    }
}

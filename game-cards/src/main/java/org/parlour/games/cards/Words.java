package org.parlour.games.cards;

import java.util.List;
import java.util.Optional;
import org.parlour.api.script.Face;

/** The words in which cards, characters, roles and verbs are typed. */
final class Words {
    private Words() {}

    /** The one that is written so, in any case. */
    static <T extends Face> Optional<T> find(List<T> all, String word) {
        return all.stream().filter(each -> each.text().equalsIgnoreCase(word)).findFirst();
    }

    /** Each different word once. */
    static List<String> of(List<? extends Face> things) {
        return List.of(things.stream().map(Face::text).distinct().toArray(String[]::new));
    }
}

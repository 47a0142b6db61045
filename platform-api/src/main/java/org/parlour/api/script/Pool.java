package org.parlour.api.script;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;

/** The faces that some cards have between them, for a viewer who does not know which card has which. */
final class Pool {
    private final List<Object> faces = new ArrayList<>();

    /** For each card that was chosen or rolled in secret, the faces that it may have. */
    private final List<List<Object>> secrets = new ArrayList<>();

    private @Nullable Pool absorbedBy;

    /** A pool of one card, which has one of the faces. */
    static Pool oneOf(List<Object> options) {
        Pool pool = new Pool();
        pool.secrets.add(options);
        return pool;
    }

    Pool copy() {
        Pool copy = new Pool();
        copy.faces.addAll(faces);
        copy.secrets.addAll(secrets);
        return copy;
    }

    /** This pool, or the one that it has become a part of. */
    Pool merged() {
        return absorbedBy == null ? this : absorbedBy.merged();
    }

    void absorb(Pool other) {
        if (other != this) {
            faces.addAll(other.faces);
            secrets.addAll(other.secrets);
            other.absorbedBy = this;
        }
    }

    void add(Object face) {
        faces.add(face);
    }

    boolean mayHave(Object face) {
        return faces.contains(face) || secrets.stream().anyMatch(options -> options.contains(face));
    }

    /** Takes out a card that has been seen. If it could have been any of several secrets, each that is left may be any. */
    void remove(Object face) {
        if (faces.remove(face)) {
            return;
        }
        List<List<Object>> possible = new ArrayList<>(secrets);
        possible.removeIf(options -> !options.contains(face));
        secrets.removeAll(possible);
        Set<Object> any = new LinkedHashSet<>();
        possible.forEach(any::addAll);
        List<Object> merged = possible.stream()
                .filter(ExampleValues.class::isInstance)
                .findFirst()
                .orElse(List.copyOf(any));
        for (int left = possible.size() - 1; left > 0; left--) {
            secrets.add(merged);
        }
    }

    /** A face for each of its cards, with the secrets guessed. */
    List<Object> guess(Dice dice) {
        List<Object> guessed = new ArrayList<>(faces);
        secrets.forEach(options -> guessed.add(dice.pick(options, Names::word)));
        return guessed;
    }
}

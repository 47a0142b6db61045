package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Text;

/**
 * A move of a scripted game: a verb, the things chosen and a target, as in {@code give sword seat2}. Questions make
 * them, and {@link Script#choices(org.parlour.api.Seats)} lists them.
 */
public final class Choice implements Move {
    final Offer offer;

    /** Indexes into the offer's items, which are the same in every run of the step, as the items themselves may not be. */
    final int[] picks;

    final int targetIndex;

    /** The target, or the move that the game's own compound made. */
    private final @Nullable Object extra;

    private @Nullable String text;

    Choice(Offer offer, int[] picks, int targetIndex, @Nullable Object extra) {
        this.offer = offer;
        this.picks = picks;
        this.targetIndex = targetIndex;
        this.extra = extra;
    }

    /** Its first word. */
    public String verb() {
        return offer.verb;
    }

    /** The things, numbers or texts that were chosen: none for a word alone, or for cards that were chosen unseen. */
    public List<Object> items() {
        List<Object> items = new ArrayList<>();
        if (offer.compound != null && extra instanceof Compound.Picks<?> picked) {
            for (Compound.Group<?> group : offer.compound.groups()) {
                switch (group.kind()) {
                    case ITEMS -> items.addAll(picked.items(group));
                    case NUMBER -> items.add(picked.number(group));
                    case TEXT -> items.add(picked.text(group));
                }
            }
        }
        for (int pick = 0; pick < picks.length && !offer.isByPlace(); pick++) {
            items.add(offer.items.get(picks[pick]));
        }
        return items;
    }

    /** Its target, if it comes from an option with targets. */
    public Optional<Object> target() {
        return Optional.ofNullable(targetIndex < 0 ? null : extra);
    }

    @Nullable
    Move made() {
        return offer.compound == null ? null : (Move) extra;
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        for (int pick : picks) {
            words.add(offer.word(pick));
        }
        return words;
    }

    @Override
    public String text() {
        if (text == null) {
            Move made = made();
            List<String> words = words();
            words.add(0, verb());
            target().map(Names::word).ifPresent(words::add);
            text = made != null ? made.text() : String.join(" ", words).strip();
        }
        return text;
    }

    @Override
    public Text label() {
        Move made = made();
        if (made != null && !(made instanceof Compound.Picks<?>)) {
            return made.label();
        }
        String key = "move." + verb();
        String spelled = Names.spelled(verb());
        if (offer.isWord()) {
            boolean isOurs = verb().equals(Question.PASS) || verb().equals(Drafting.CONFIRM);
            return Text.of(key).or(isOurs ? Text.of("parlour.script." + verb()) : Text.plain(spelled));
        }
        List<Text> things = new ArrayList<>();
        if (made != null) {
            items().forEach(item -> things.add(Names.label(item)));
        }
        for (int pick : picks) {
            things.add(offer.label(pick));
        }
        Optional<Text> target = target().map(Names::label);
        if (target.isPresent()) {
            return Text.of(key + ".target", things, target.get())
                    .or(Text.of("parlour.script.move.target", spelled, things, target.get()));
        }
        return verb().isEmpty()
                ? Text.plain(things)
                : Text.of(key, things).or(Text.of("parlour.script.move", spelled, things));
    }

    /** The verb, and what was chosen if that is one thing and not a seat or a place. A target is left out. */
    @Override
    public String moveKind() {
        Move made = made();
        if (made != null) {
            return verb().isEmpty() ? made.text().split(" ", 2)[0] : verb();
        }
        List<Object> items = items();
        return (verb() + " " + (items.size() == 1 ? Names.kindOf(items.get(0)) : "")).strip();
    }

    @Override
    public boolean needsConfirmation() {
        return items().stream().anyMatch(item -> item instanceof Move move && move.needsConfirmation());
    }

    @Override
    public boolean isDraftPart() {
        return offer.isDraftPart;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Choice that && text().equals(that.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}

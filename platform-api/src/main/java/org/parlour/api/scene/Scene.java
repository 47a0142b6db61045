package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that one viewer is shown, but for the log and the prompt. Parts are laid out in order, side by side where they
 * fit. A small game's view may be just its scene.
 */
public final class Scene implements Drawable {
    /** A game's own colours, each written {@code #rrggbb}: the table's, and that of what stands out on it. */
    public record Colours(String table, String accent) {
        private static final Pattern RGB = Pattern.compile("#[0-9a-fA-F]{6}");

        public Colours {
            for (String colour : List.of(table, accent)) {
                if (!RGB.matcher(colour).matches()) {
                    throw new IllegalArgumentException("A colour is written like #2f6b4f, not " + colour);
                }
            }
        }
    }

    private final List<Part> parts;
    private final Optional<String> backdrop;
    private final Optional<Colours> colours;
    private final Optional<String> cardBack;

    private Scene(List<Part> parts, Optional<String> backdrop, Optional<Colours> colours, Optional<String> cardBack) {
        this.parts = parts;
        this.backdrop = backdrop;
        this.colours = colours;
        this.cardBack = cardBack;
    }

    /** A scene of these parts, the main one first. */
    public static Scene of(Part... parts) {
        return of(List.of(parts));
    }

    /** A scene of these parts, the main one first. */
    public static Scene of(List<? extends Part> parts) {
        return new Scene(List.copyOf(parts), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** This scene on a picture from the game's folder. */
    public Scene backdrop(String picture) {
        return new Scene(parts, Optional.of(picture), colours, cardBack);
    }

    /** The picture behind everything. */
    public Optional<String> backdrop() {
        return backdrop;
    }

    /** This scene in the game's own colours, each written {@code #rrggbb}. */
    public Scene colours(String table, String accent) {
        return new Scene(parts, backdrop, Optional.of(new Colours(table, accent)), cardBack);
    }

    /** The game's own colours. */
    public Optional<Colours> colours() {
        return colours;
    }

    /** This scene with a picture from the game's folder on every face-down card that has none of its own. */
    public Scene cardBack(String picture) {
        return new Scene(parts, backdrop, colours, Optional.of(picture));
    }

    /** The picture on face-down cards. */
    public Optional<String> cardBack() {
        return cardBack;
    }

    /** The parts, in order. */
    public List<Part> parts() {
        return parts;
    }

    /**
     * The parts, in order, with each {@link Group} replaced by the parts in it. It is for a renderer that draws no
     * groups.
     */
    public List<Part> ungrouped() {
        List<Part> all = new ArrayList<>();
        parts.forEach(part -> all.addAll(part instanceof Group group ? group.parts() : List.of(part)));
        return List.copyOf(all);
    }

    @Override
    public Scene scene() {
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that
                && parts.equals(that.parts)
                && backdrop.equals(that.backdrop)
                && colours.equals(that.colours)
                && cardBack.equals(that.cardBack);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parts, backdrop, colours, cardBack);
    }

    @Override
    public String toString() {
        return "Scene" + parts;
    }
}

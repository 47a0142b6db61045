package org.parlour.api.scene;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that one viewer is shown, but for the log and the prompt. Parts are laid out in order, side by side where they
 * fit. A small game's view may be just its scene.
 */
public final class Scene implements Drawable {
    private final List<Part> parts;
    private final Optional<String> backdrop;

    private Scene(List<Part> parts, Optional<String> backdrop) {
        this.parts = parts;
        this.backdrop = backdrop;
    }

    /** A scene of these parts, the main one first. */
    public static Scene of(Part... parts) {
        return of(List.of(parts));
    }

    /** A scene of these parts, the main one first. */
    public static Scene of(List<? extends Part> parts) {
        return new Scene(List.copyOf(parts), Optional.empty());
    }

    /** This scene on a picture from the game's folder. */
    public Scene backdrop(String picture) {
        return new Scene(parts, Optional.of(picture));
    }

    /** The picture behind everything. */
    public Optional<String> backdrop() {
        return backdrop;
    }

    /** The parts, in order. */
    public List<Part> parts() {
        return parts;
    }

    @Override
    public Scene scene() {
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that && parts.equals(that.parts) && backdrop.equals(that.backdrop);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parts, backdrop);
    }

    @Override
    public String toString() {
        return "Scene" + parts;
    }
}

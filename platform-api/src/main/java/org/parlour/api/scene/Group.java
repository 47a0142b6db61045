package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/**
 * Parts that belong together, under a title or to a seat. In the browser the viewer's own group is large, and a
 * rival's is small until it is opened.
 */
public final class Group extends Part {
    private final List<Part> parts;
    private final Text title;
    private final Optional<Seat> owner;

    private Group(String id, List<Part> parts, Text title, Optional<Seat> owner) {
        super(id);
        this.parts = parts;
        this.title = title;
        this.owner = owner;
    }

    /** A group of these parts, none of which is a {@link Seating} or another group. */
    public static Group of(String id, Part... parts) {
        return of(id, List.of(parts));
    }

    /** A group of these parts, none of which is a {@link Seating} or another group. */
    public static Group of(String id, List<? extends Part> parts) {
        for (Part part : parts) {
            if (part instanceof Seating || part instanceof Group) {
                throw new IllegalArgumentException("The group " + id + " cannot hold a "
                        + part.getClass().getSimpleName() + ". Put that in the scene itself");
            }
        }
        return new Group(id, List.copyOf(parts), Text.NONE, Optional.empty());
    }

    /** Writes a heading over it. */
    public Group title(Text title) {
        return new Group(id(), parts, title, owner);
    }

    /** Its heading, or {@link Text#NONE}. */
    public Text title() {
        return title;
    }

    /** Gives it to a seat, whose name and mark the renderer adds. */
    public Group owner(Seat owner) {
        return new Group(id(), parts, title, Optional.of(owner));
    }

    /** Whose it is. */
    public Optional<Seat> owner() {
        return owner;
    }

    /** The parts, in order. */
    public List<Part> parts() {
        return parts;
    }

    @Override
    public List<Element<?>> elements() {
        List<Element<?>> elements = new ArrayList<>();
        parts.forEach(part -> elements.addAll(part.elements()));
        return List.copyOf(elements);
    }

    @Override
    List<Object> content() {
        return List.of(parts, title, owner);
    }
}

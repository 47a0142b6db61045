package org.parlour.api.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One area of a scene. Later releases may add kinds, so a renderer skips those that it does not know. */
public abstract class Part {
    private final String id;

    Part(String id) {
        this.id = id;
    }

    /** A name that is unique in the scene, groups and all, and the same from step to step. */
    public final String id() {
        return id;
    }

    /** Every element in this part, those inside others included. */
    public abstract List<Element<?>> elements();

    /** All that tells this part from another of its kind and id. */
    abstract List<Object> content();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Part that && id.equals(that.id) && content().equals(that.content());
    }

    @Override
    public final int hashCode() {
        return content().hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + " " + id + content();
    }
}

package org.parlour.api.scene;

import org.parlour.api.View;

/** A view that can be drawn. A game whose view is not is still playable, from its view and moves. */
public interface Drawable extends View {
    /** The picture, made from this view alone, so that it cannot show a secret. */
    Scene scene();
}

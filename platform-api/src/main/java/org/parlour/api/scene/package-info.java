/**
 * A picture of a view, as data. One terminal renderer and one browser renderer draw every game from it.
 *
 * <p>A {@link org.parlour.api.scene.Scene} is a list of {@linkplain org.parlour.api.scene.Part parts}, made of
 * {@linkplain org.parlour.api.scene.Element elements}. All are immutable: a method that adds returns a new value.
 */
package org.parlour.api.scene;

/**
 * The Game of the Goose. Play {@link org.parlour.games.goose.Goose}, and draw a {@link org.parlour.games.goose.GooseView}.
 */
package org.parlour.games.goose;

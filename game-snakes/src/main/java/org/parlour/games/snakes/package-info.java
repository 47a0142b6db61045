/**
 * Snakes and Ladders. Play {@link org.parlour.games.snakes.Snakes}, and draw a {@link org.parlour.games.snakes.SnakesView}.
 */
package org.parlour.games.snakes;

/**
 * Blocks, a puzzle for one. Play {@link org.parlour.games.blocks.Blocks}, and draw a {@link org.parlour.games.blocks.BlocksView}.
 */
package org.parlour.games.blocks;

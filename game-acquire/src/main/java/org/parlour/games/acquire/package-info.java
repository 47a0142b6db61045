/**
 * Acquire, by Sid Sackson, in an unofficial implementation.
 *
 * <p>{@link org.parlour.games.acquire.Acquire} is the game and {@link org.parlour.games.acquire.AcquireView} is what a
 * front end sees. Behind them, the {@code Tabletop} holds the pieces, and each {@code Stage} of a {@code Turn} is one
 * rule.
 */
package org.parlour.games.acquire;

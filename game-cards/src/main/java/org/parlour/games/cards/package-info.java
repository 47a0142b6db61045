/**
 * A hidden-role card game for five: an unofficial subset of Sanguosha.
 *
 * <p>{@link org.parlour.games.cards.Cards} starts a match, and {@link org.parlour.games.cards.CardsView} is what a seat
 * sees of it. To read the game, begin with {@code Rules}, a script in the order of the rule book.
 */
package org.parlour.games.cards;

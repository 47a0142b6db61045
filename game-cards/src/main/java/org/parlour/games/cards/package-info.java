/**
 * A hidden-role card game for five: an unofficial subset of Sanguosha.
 *
 * <p>{@link org.parlour.games.cards.Cards} starts a match, and {@link org.parlour.games.cards.CardsView} is what a seat
 * sees of it. What a card does is in its {@link org.parlour.games.cards.Kind}, and what a character can do is in its
 * {@link org.parlour.games.cards.Hero}. Whenever the rules need an answer they leave a {@code Question} on the
 * {@code Table}, which holds all that is needed to go on.
 */
package org.parlour.games.cards;

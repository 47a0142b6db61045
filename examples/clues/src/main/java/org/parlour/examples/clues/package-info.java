/** Clues, a word game for two teams. {@code Rules} has the game, and {@code WordList} its words. */
package org.parlour.examples.clues;

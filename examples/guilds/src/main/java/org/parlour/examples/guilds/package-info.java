/** Guilds, a deck builder. {@code Rules} has the turn, and {@code Actions} has what each card does. */
package org.parlour.examples.guilds;

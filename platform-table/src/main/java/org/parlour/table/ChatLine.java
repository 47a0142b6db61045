package org.parlour.table;

/**
 * Something that a person said.
 *
 * @param number from 1, among the lines that its reader may read
 */
public record ChatLine(long number, String player, String text, boolean toTeam) {}

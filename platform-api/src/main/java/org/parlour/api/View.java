package org.parlour.api;

/**
 * What one viewer may see of a match: an immutable record, which the game exports for front ends.
 *
 * <p>It is also written as JSON, so it holds only records, lists, maps, optionals, enums, strings, numbers, booleans
 * and {@link Seat}, {@link Seats}, {@link Move} and {@link Text}.
 */
public interface View {}

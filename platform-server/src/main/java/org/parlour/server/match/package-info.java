/**
 * Runs a coordinator for each match in use: queues its commands, stores its entries before anyone hears of them, and
 * runs its effects. {@link org.parlour.server.match.MatchRegistry} finds a match, and {@code MatchLoop} takes each request
 * through it.
 */
package org.parlour.server.match;

/**
 * Runs a coordinator for each match in use: queues its commands, stores its entries before anyone hears of them, and
 * runs its effects. Start at {@link org.parlour.server.match.MatchRegistry}.
 */
package org.parlour.server.match;

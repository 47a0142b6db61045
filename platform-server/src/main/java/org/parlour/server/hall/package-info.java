/**
 * Keeps the matches in memory in step with storage, and acts for bots and for seats that run out of time.
 *
 * <ul>
 *   <li>The {@code Hall} has a {@code Table} for each match in use. The {@code House} is what the tables share.
 *   <li>Each request is an errand, which waits in its table's {@code Line}.
 *   <li>The table's {@code Ledger} holds the stored {@code Row} and the {@code Play} that was replayed from it.
 *   <li>The {@code Agenda} says which bot or timer is due, and the {@code Steward} makes that move.
 *   <li>The {@code Audience} listens for changes, and {@code Chores} are the backstops that run every few seconds.
 * </ul>
 */
package org.parlour.server.hall;

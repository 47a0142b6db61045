/**
 * The rules of the table, the same in the terminal and on the server: who holds a seat, when a bot or a timer moves, and what
 * needs whose consent.
 *
 * <p>A host gives the {@link org.parlour.engine.coordinator.Coordinator} a command and the time, stores the entries that
 * come back, and runs the effects. Nothing here has a thread, a clock, a lock or I/O. Times are in milliseconds.
 */
package org.parlour.engine.coordinator;

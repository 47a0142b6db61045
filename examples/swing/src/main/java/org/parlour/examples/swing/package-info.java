/** A window that knows no game. {@code Main} and {@code Controller} deal with the table, and the rest draws its snapshots. */
package org.parlour.examples.swing;

/** A window for Snakes and Ladders that knows no rules: it plays moves and draws the typed view. */
package org.parlour.examples.swing;

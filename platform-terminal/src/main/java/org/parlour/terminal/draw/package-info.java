/** Draws any game's view as styled lines of text. Nothing here reads or writes a terminal. */
package org.parlour.terminal.draw;

/** Reads a game's own class files, to point its author at a line. */
package org.parlour.host.code;

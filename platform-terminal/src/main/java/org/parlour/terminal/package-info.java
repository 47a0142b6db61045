/** A table as lines of styled text. */
package org.parlour.terminal;

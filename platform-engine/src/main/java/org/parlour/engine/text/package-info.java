/** Putting text into a player's language. */
package org.parlour.engine.text;

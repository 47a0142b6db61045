/** The Markdown of a game's rules page, for the terminal and the browser. */
package org.parlour.host.markdown;

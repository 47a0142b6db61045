/** The built-in bots, and asking any bot without trusting it. */
package org.parlour.engine.thinking;

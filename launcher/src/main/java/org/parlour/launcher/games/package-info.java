/** The commands that tell of the games. */
package org.parlour.launcher.games;

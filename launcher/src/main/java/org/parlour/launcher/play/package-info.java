/** Playing a match: people at the keyboard, bots, timers, secrets and saving. */
package org.parlour.launcher.play;

/** Talking to whoever runs the launcher: a person at a terminal, or a program at the end of a pipe. */
package org.parlour.launcher.console;

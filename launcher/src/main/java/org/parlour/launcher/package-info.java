/** The entry point, which lists the commands. Each has a package below this one. */
package org.parlour.launcher;

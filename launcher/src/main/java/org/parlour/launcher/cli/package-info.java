/** What every command shares. */
package org.parlour.launcher.cli;

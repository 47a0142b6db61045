/** Showing saved matches. */
package org.parlour.launcher.replay;

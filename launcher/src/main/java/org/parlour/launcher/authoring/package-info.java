/** Starting a game of your own, and checking it. */
package org.parlour.launcher.authoring;

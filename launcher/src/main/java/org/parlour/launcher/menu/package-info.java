/** What {@code parlour} alone does. */
package org.parlour.launcher.menu;

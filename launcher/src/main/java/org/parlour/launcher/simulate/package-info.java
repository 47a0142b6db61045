/** Playing many games between bots, and showing the figures as text, JSON or a page. */
package org.parlour.launcher.simulate;

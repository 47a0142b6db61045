/** Connect Four, written for speed. */
package org.parlour.examples.connectfour;

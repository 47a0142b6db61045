/** Chess. Squares are numbered from a1 = 0 to h8 = 63, and a set of squares is the bits of a long. */
package org.parlour.examples.chess;

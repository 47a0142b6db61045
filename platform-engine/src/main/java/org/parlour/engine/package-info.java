/** Matches: starting one, playing its moves, and turning it into a record and back. */
package org.parlour.engine;

/** Turns what a seat knows of any game, and its moves, into the sparse inputs of a model. */
package org.parlour.engine.features;

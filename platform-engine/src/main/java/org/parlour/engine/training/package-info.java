/** Learns a model of any game by self-play, and tests it. */
package org.parlour.engine.training;

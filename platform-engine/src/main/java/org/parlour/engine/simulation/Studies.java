package org.parlour.engine.simulation;

/** What a simulation does besides playing and counting. */
record Studies(boolean checks, boolean worth, boolean arc) {}

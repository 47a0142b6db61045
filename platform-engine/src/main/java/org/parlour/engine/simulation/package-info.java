/** Playing many games between bots, and counting what happened. Start at {@link org.parlour.engine.simulation.Simulation}. */
package org.parlour.engine.simulation;

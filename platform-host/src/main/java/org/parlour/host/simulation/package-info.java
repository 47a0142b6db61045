/** A simulation's results as JSON. */
package org.parlour.host.simulation;

/** A simulation's results as findings, text, a page or JSON. */
package org.parlour.host.simulation;

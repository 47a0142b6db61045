/** What the rules draw and tell during one step. */
package org.parlour.engine.step;

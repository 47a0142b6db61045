/** What bots and simulations play with when nobody is watching. */
package org.parlour.engine.playout;

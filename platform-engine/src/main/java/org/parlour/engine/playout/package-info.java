/** What bots and simulations play with when nobody is watching. It is not exported. */
package org.parlour.engine.playout;

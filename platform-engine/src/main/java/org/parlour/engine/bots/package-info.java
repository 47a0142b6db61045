/** Computer players that can play any game. */
package org.parlour.engine.bots;

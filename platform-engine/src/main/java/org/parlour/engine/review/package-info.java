/** What the bots make of a match that has been played, and of one decision. */
package org.parlour.engine.review;

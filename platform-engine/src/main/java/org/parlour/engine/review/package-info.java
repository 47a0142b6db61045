/** What the bots make of a match that has been played. */
package org.parlour.engine.review;

/** What bots have learnt of a game: a policy, a value of positions, and a belief about secrets. */
package org.parlour.engine.model;

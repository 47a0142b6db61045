/** The checks that every game must pass, and scenarios for a game's own tests. */
package org.parlour.testkit;

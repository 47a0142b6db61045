/** When a host moves for a seat. The terminal and the server share this policy, and each brings its own clock. */
package org.parlour.engine.pace;

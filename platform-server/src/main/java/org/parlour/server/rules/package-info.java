/** A match in memory, and the guard around every call into a plugin. */
package org.parlour.server.rules;

/** The installed games, and the guard around every call into a plugin. */
package org.parlour.server.plugins;

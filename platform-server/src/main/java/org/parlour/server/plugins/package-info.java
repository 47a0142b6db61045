/** The installed games, the running of bots, and the guard around every call into a plugin. */
package org.parlour.server.plugins;

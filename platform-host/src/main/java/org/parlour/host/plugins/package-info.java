/** Finding games and bots in jars. A plugin is trusted code: it is isolated, but not sandboxed. */
package org.parlour.host.plugins;

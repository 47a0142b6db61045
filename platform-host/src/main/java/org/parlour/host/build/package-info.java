/** Builds a plugin from its source, with the JDK's own compiler. */
package org.parlour.host.build;

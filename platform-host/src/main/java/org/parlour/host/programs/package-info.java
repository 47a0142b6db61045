/** Bots that are programs of their own, in any language. */
package org.parlour.host.programs;

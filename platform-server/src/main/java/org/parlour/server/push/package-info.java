/** Web Push, by RFC 8030, 8291 and 8292. It knows nothing of matches. */
package org.parlour.server.push;

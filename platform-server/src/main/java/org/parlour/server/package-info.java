/** Starting and stopping a server. */
package org.parlour.server;

/** The HTTP API and the browser client's files. */
package org.parlour.server.http;

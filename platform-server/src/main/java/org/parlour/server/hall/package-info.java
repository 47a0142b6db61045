/** Keeps the matches in memory in step with storage, and acts for bots and for seats that run out of time. */
package org.parlour.server.hall;

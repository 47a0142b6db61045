/** Matches' journals in SQLite or PostgreSQL. Nothing here knows any rules. */
package org.parlour.server.store;

/** A table to sit at: {@link org.parlour.table.GameTable}, which is local or remote. */
package org.parlour.table;

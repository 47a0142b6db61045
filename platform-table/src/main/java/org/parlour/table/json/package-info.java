/** Games, views, scenes and outcomes as JSON, the same for the command line and the server. */
package org.parlour.table.json;

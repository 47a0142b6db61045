/** Records as JSON, in files and streams. */
package org.parlour.host.records;

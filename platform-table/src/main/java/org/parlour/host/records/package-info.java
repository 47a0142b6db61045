/**
 * Records as JSON, in files and streams.
 *
 * <p>They are in the table's module because a local table saves them, and Android cannot run the host's. The package is
 * named after the host because programs written for 1.0 and 1.1 import it by that name.
 */
package org.parlour.host.records;

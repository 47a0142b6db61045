/** Sealed Bids: all seats choose at once, in secret. */
package org.parlour.examples.sealedbids;

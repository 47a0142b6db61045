/** {@code parlour serve} and {@code parlour dev}. */
package org.parlour.launcher.serve;

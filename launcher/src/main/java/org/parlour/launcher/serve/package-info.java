/** {@code parlour serve}. */
package org.parlour.launcher.serve;

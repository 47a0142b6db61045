/** Puts a server under load on loopback. docs/server-performance.md gives the method. */
@NullMarked
package org.parlour.benchmarks.load;

import org.jspecify.annotations.NullMarked;

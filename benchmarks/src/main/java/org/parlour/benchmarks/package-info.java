/** The measurements behind the figures in the docs. Run them with {@code benchmarks/run}. */
@NullMarked
package org.parlour.benchmarks;

import org.jspecify.annotations.NullMarked;

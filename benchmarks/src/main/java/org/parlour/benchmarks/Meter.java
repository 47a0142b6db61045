package org.parlour.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Counts work and the thread's CPU time. Unlike JMH's own clock, that stands still while other programs run. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Meter {
    private static final ThreadMXBean CPU = ManagementFactory.getThreadMXBean();

    public long work;
    public long cpuNanos;

    @Setup(Level.Iteration)
    public void reset() {
        work = 0;
        cpuNanos = 0;
    }

    void measure(LongSupplier batch) {
        long start = CPU.getCurrentThreadCpuTime();
        work += batch.getAsLong();
        cpuNanos += CPU.getCurrentThreadCpuTime() - start;
    }
}

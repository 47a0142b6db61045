package org.parlour.engine.simulation;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Whole numbers, such as scores, summed up in constant memory. All its arithmetic is exact, so the order in which they
 * came makes no difference.
 */
public final class Distribution implements Serializable {
    private static final int BINS = 256;
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    /** How many numbers there were from {@code from} to {@code to}, both included. */
    public record Bin(long from, long to, long count) {}

    /** A ring of bins, which widen until all the numbers fit. Its length is a power of two, and no more than is needed, since a sweep keeps thousands. */
    private long[] counts = new long[1];

    /** 1, 5, 10, 50 and so on: round, and each a multiple of the last, so that widening splits no bin. */
    private int width = 1;

    private int min = Integer.MAX_VALUE;
    private int max = Integer.MIN_VALUE;
    private long count;
    private long sum;
    private long squaresHigh;
    private long squaresLow;

    Distribution() {}

    /** How many numbers there were. If none, the other figures mean nothing. */
    public long count() {
        return count;
    }

    /** The lowest. */
    public int min() {
        return min;
    }

    /** The highest. */
    public int max() {
        return max;
    }

    /** Their mean. */
    public Estimate mean() {
        return count == 0
                ? Estimate.mean(0, 0)
                : Estimate.mean((double) sum / count, deviation() / Math.sqrt((double) count));
    }

    /** Their sample standard deviation. */
    public double deviation() {
        BigInteger squares = BigInteger.valueOf(squaresHigh).shiftLeft(32).add(BigInteger.valueOf(squaresLow));
        BigInteger scatter = squares.multiply(BigInteger.valueOf(count))
                .subtract(BigInteger.valueOf(sum).pow(2));
        return count < 2 ? 0 : Math.sqrt(scatter.doubleValue() / count / (count - 1));
    }

    /** At most 256 bins of one round width, from the lowest number to the highest. */
    public List<Bin> bins() {
        List<Bin> bins = new ArrayList<>();
        for (long from = (long) Math.floorDiv(min, width) * width; count > 0 && from <= max; from += width) {
            bins.add(new Bin(from, from + width - 1, counts[slot(from)]));
        }
        return List.copyOf(bins);
    }

    void add(int number) {
        if (number < min || number > max) {
            widen(number, number);
        }
        counts[slot(number)]++;
        count++;
        sum += number;
        long square = (long) number * number;
        addSquares(square >>> 32, square & LOW_HALF);
    }

    void add(Distribution other) {
        if (other.count == 0) {
            return;
        }
        widen(other.min, other.max);
        count(other.bins());
        count += other.count;
        sum += other.sum;
        addSquares(other.squaresHigh, other.squaresLow);
    }

    Distribution withZeros(long zeros) {
        Distribution all = new Distribution();
        all.add(this);
        if (zeros > 0) {
            all.widen(0, 0);
            all.counts[all.slot(0)] += zeros;
            all.count += zeros;
        }
        return all;
    }

    private void addSquares(long high, long low) {
        long lows = squaresLow + low;
        squaresHigh += high + (lows >>> 32);
        squaresLow = lows & LOW_HALF;
    }

    private void widen(int low, int high) {
        int lowest = Math.min(min, low);
        int highest = Math.max(max, high);
        int needed = width;
        while ((long) Math.floorDiv(highest, needed) - Math.floorDiv(lowest, needed) >= BINS) {
            needed *= Integer.toString(needed).startsWith("1") ? 5 : 2;
        }
        int used = Math.floorDiv(highest, needed) - Math.floorDiv(lowest, needed) + 1;
        if (needed > width || used > counts.length) {
            List<Bin> old = bins();
            counts = new long[Integer.highestOneBit(2 * used - 1)];
            width = needed;
            count(old);
        }
        min = lowest;
        max = highest;
    }

    private void count(List<Bin> bins) {
        bins.forEach(bin -> counts[slot(bin.from)] += bin.count);
    }

    private int slot(long number) {
        return (int) ((width == 1 ? number : Math.floorDiv(number, (long) width)) & (counts.length - 1));
    }
}

package org.parlour.engine.simulation;

/** A measured figure and its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
    private static final double Z = 1.959964;

    /** A share from 0 to 1, with Wilson's interval, which holds near 0 and 1 too. */
    static Estimate share(long count, long total) {
        return total == 0 ? new Estimate(0, 0, 1) : ofShare((double) count / total, total);
    }

    /** The same from a share that need not be a whole count, as when a draw counts half. */
    public static Estimate ofShare(double share, long trials) {
        double count = share * trials;
        double centre = (count + Z * Z / 2) / (trials + Z * Z);
        double margin = Z * Math.sqrt(count * (1 - share) + Z * Z / 4) / (trials + Z * Z);
        return new Estimate(share, share == 0 ? 0 : centre - margin, share == 1 ? 1 : centre + margin);
    }

    static Estimate mean(double mean, double standardError) {
        return new Estimate(mean, mean - Z * standardError, mean + Z * standardError);
    }
}

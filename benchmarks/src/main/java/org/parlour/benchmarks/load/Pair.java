package org.parlour.benchmarks.load;

/** Two players who both listen to their match, and play random legal moves. */
interface Pair {
    /** Leaves the last match for a new one, and is ready when the first player can move. */
    void start(Runnable ready);

    /**
     * Plays a move.
     *
     * @param heard runs when the opponent hears of it
     * @param done runs when both players have the new position
     */
    void move(Runnable heard, Runnable done);

    boolean isOver();

    /** Something that runs the task when it is itself run for the last of so many times. */
    static Runnable after(int times, Runnable task) {
        int[] left = {times};
        return () -> {
            if (--left[0] == 0) {
                task.run();
            }
        };
    }
}

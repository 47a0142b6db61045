package org.parlour.server.store;

import java.util.List;

/**
 * A stored match, without its steps.
 *
 * @param number its key. Unlike the id, it keeps matches of the same age on the same pages
 * @param digest sums up how its steps went, so that rules which replay them differently are found out
 * @param since when it started, or was last suspended or resumed. No seat's time runs from before then
 * @param missed how many decisions have timed out since anybody looked
 */
public record Row(
        long number,
        String id,
        Terms terms,
        List<Chair> chairs,
        long version,
        int steps,
        long digest,
        Standing standing,
        long since,
        int missed) {
    /** A match that has yet to be stored. */
    public static Row fresh(
            String id, Terms terms, List<Chair> chairs, int steps, long digest, Standing standing, long now) {
        return new Row(0, id, terms, List.copyOf(chairs), 1, steps, digest, standing, now, 0);
    }

    Row numbered(long number) {
        return new Row(number, id, terms, chairs, version, steps, digest, standing, since, missed);
    }

    /** The next version: one step on. */
    public Row stepped(long digest, boolean over, int missed) {
        Standing next = over ? Standing.OVER : Standing.LIVE;
        return new Row(number, id, terms, chairs, version + 1, steps + 1, digest, next, since, missed);
    }

    /** The next version, with other people in the seats. */
    public Row seated(List<Chair> others, long since) {
        return new Row(number, id, terms, List.copyOf(others), version + 1, steps, digest, standing, since, missed);
    }

    /** The next version: suspended, or going on with fresh clocks. */
    public Row turned(Standing next, long now) {
        return new Row(number, id, terms, chairs, version + 1, steps, digest, next, now, 0);
    }

    /** Whether a seat is still open. */
    public boolean isWaiting() {
        for (Chair chair : chairs) {
            if (chair.vacant()) {
                return true;
            }
        }
        return false;
    }

    public List<String> names() {
        return chairs.stream().map(Chair::name).toList();
    }

    public News news() {
        return new News(id, version, steps);
    }
}

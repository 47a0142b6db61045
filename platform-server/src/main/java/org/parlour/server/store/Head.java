package org.parlour.server.store;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The end of a match's journal.
 *
 * @param number the match's key. Unlike the id, it keeps matches of the same age on the same pages
 * @param version the last entry's sequence number
 * @param nonce random for each write. After a failover that lost commits, two histories can reach the same version
 */
public record Head(long number, String id, long version, long nonce, Metadata metadata) {
    /** Of a match whose first entries are yet to be appended. */
    public static Head unstored(String id) {
        return new Head(0, id, 0, 0, Metadata.NONE);
    }

    public boolean isStored() {
        return version > 0;
    }

    Head after(Append append) {
        int entries = append.entries().size();
        return new Head(
                number,
                id,
                version + entries,
                entries == 0 ? nonce : ThreadLocalRandom.current().nextLong(),
                append.metadata());
    }
}

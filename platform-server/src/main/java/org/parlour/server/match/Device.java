package org.parlour.server.match;

import java.util.List;
import java.util.stream.Stream;
import org.parlour.server.push.PushSubscription;

/**
 * A browser that wants notices for a seat. It is stored as JSON, so its components must keep their names.
 *
 * @param tokenHash with which it subscribed
 * @param lookingUntil until when its person is taken to have the match in sight
 * @param told the keys of the standing notices that the person has seen or been sent
 * @param attempts to send since the last that came to an end
 * @param retryAt until when no server may send, since one is sending or the service has asked for time
 */
record Device(
        String tokenHash,
        PushSubscription subscription,
        String language,
        long lookingUntil,
        List<String> told,
        int attempts,
        long retryAt) {
    static Device of(String tokenHash, PushSubscription subscription, String language) {
        return new Device(tokenHash, subscription, language, 0, List.of(), 0, 0);
    }

    boolean isSameAs(Device other) {
        return tokenHash.equals(other.tokenHash) && subscription.endpoint().equals(other.subscription.endpoint());
    }

    /** The same in a rematch. */
    Device afresh() {
        return new Device(tokenHash, subscription, language, lookingUntil, List.of(), 0, 0);
    }

    Device lookingUntil(long time) {
        return new Device(tokenHash, subscription, language, time, told, attempts, retryAt);
    }

    Device knowing(List<Notice> news) {
        List<String> keys = Stream.concat(told.stream(), news.stream().map(Notice::key))
                .distinct()
                .toList();
        return new Device(tokenHash, subscription, language, lookingUntil, keys, 0, 0);
    }

    /** Forgets what is no longer news. */
    Device among(List<Notice> standing) {
        List<String> keys = told.stream()
                .filter(key -> standing.stream().anyMatch(notice -> notice.key().equals(key)))
                .toList();
        return new Device(tokenHash, subscription, language, lookingUntil, keys, attempts, retryAt);
    }

    Device retrying(int count, long time) {
        return new Device(tokenHash, subscription, language, lookingUntil, told, count, Math.max(retryAt, time));
    }

    List<Notice> untold(List<Notice> standing) {
        return standing.stream().filter(notice -> !told.contains(notice.key())).toList();
    }

    long sendsAt(Notice notice) {
        return Math.max(notice.at(), Math.max(lookingUntil, retryAt));
    }
}

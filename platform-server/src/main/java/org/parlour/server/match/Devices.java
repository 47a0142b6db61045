package org.parlour.server.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;
import org.parlour.server.problem.Problem;
import org.parlour.server.push.PushSender;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * A match's push subscriptions during one transaction. They are stored with it, so of several servers only one comes to send a notice,
 * and another takes over if that one dies before the service has answered.
 */
final class Devices {
    /** A page that is in sight asks every 15 seconds. */
    private static final long LOOK_MILLIS = 20_000;

    /** A look counts for this much longer, so that not every request needs a write. */
    private static final long SLACK_MILLIS = 10_000;

    /** Longer than a sender waits. It doubles with each attempt. */
    private static final long RETRY_MILLIS = 30_000;

    private static final int MOST_ATTEMPTS = 8;

    /** A message to send once the transaction is stored. It stands for all of the news. */
    record Outgoing(Device device, List<Notice> news, String message) {}

    private final List<Device> devices = new ArrayList<>();
    private final List<Outgoing> outgoing = new ArrayList<>();
    private Seats looking = Seats.NONE;
    private Seats gone = Seats.NONE;
    private long due = Long.MAX_VALUE;

    Devices(String stored) {
        if (!stored.isEmpty()) {
            devices.addAll(List.of(JsonMapper.shared().readValue(stored, Device[].class)));
        }
    }

    String stored() {
        return devices.isEmpty() ? "" : JsonMapper.shared().writeValueAsString(devices);
    }

    List<Device> all() {
        return List.copyOf(devices);
    }

    /** In place of the same one, or of the seat's oldest if it has too many. */
    void add(Device device, Seat seat, MatchState state) {
        devices.removeIf(device::isSameAs);
        List<Device> own = devices.stream()
                .filter(other -> state.credentials().seatOf(other.tokenHash()).equals(Optional.of(seat)))
                .toList();
        devices.removeAll(own.subList(0, (int) Math.max(0, own.size() + 1 - Limit.SEAT_DEVICES.most())));
        devices.add(device);
    }

    void inherit(List<Device> earlier) {
        earlier.forEach(device -> devices.add(device.afresh()));
    }

    void removeIf(Predicate<Device> unwanted) {
        devices.removeIf(unwanted);
    }

    /** These people have the match in sight. */
    void seenBy(Seats people) {
        looking = people;
    }

    /** These have seen it as it stands, and have looked away. */
    void leftBy(Seats people) {
        gone = people;
    }

    void answered(Outgoing sent, PushSender.Result result, long now) {
        if (result instanceof PushSender.Result.Gone) {
            devices.removeIf(sent.device()::isSameAs);
        }
        devices.replaceAll(device -> !device.isSameAs(sent.device())
                ? device
                : result instanceof PushSender.Result.Later later
                        ? device.retrying(device.attempts(), now + later.delay().toMillis())
                        : device.knowing(sent.news()));
    }

    /** After any request: drops the devices of those who have no seat, and works out what to send. */
    void settle(LoadedMatch match, Time time, boolean mayWrite) {
        Credentials credentials = match.state().credentials();
        devices.removeIf(device -> credentials.seatOf(device.tokenHash()).isEmpty());
        if (match instanceof LoadedMatch.Running running
                && match.state().suspension().isEmpty()) {
            devices.replaceAll(device -> running.call(coordinator -> {
                Seat seat = credentials.seatOf(device.tokenHash()).orElseThrow();
                List<Notice> standing = Notice.standing(match.id(), coordinator, seat, time);
                Device settled =
                        mayWrite ? settle(device.among(standing), seat, standing, running, time.now()) : device;
                settled.untold(standing).forEach(notice -> due = Math.min(due, settled.sendsAt(notice)));
                return settled;
            }));
        }
    }

    private Device settle(Device device, Seat seat, List<Notice> standing, LoadedMatch.Running match, long now) {
        List<Notice> news = device.untold(standing).stream()
                .filter(notice -> notice.at() <= now)
                .toList();
        if (looking.contains(seat)) {
            return device.knowing(news)
                    .lookingUntil(
                            device.lookingUntil() < now + LOOK_MILLIS
                                    ? now + LOOK_MILLIS + SLACK_MILLIS
                                    : device.lookingUntil());
        } else if (gone.contains(seat)) {
            return device.knowing(news).lookingUntil(0);
        } else if (news.isEmpty() || device.sendsAt(news.get(0)) > now) {
            return device;
        } else if (device.attempts() >= MOST_ATTEMPTS) {
            return device.knowing(news);
        }
        outgoing.add(new Outgoing(device, news, message(match, news.get(0), Locale.forLanguageTag(device.language()))));
        return device.retrying(device.attempts() + 1, now + (RETRY_MILLIS << device.attempts()));
    }

    /** What the service worker shows. */
    private static String message(LoadedMatch.Running match, Notice notice, Locale language) {
        Words words = match.coordinator().match().words().in(language);
        return JsonMapper.shared()
                .writeValueAsString(JsonNodeFactory.instance
                        .objectNode()
                        .put("match", match.id())
                        .put("key", notice.key())
                        .put("title", words.nameOf(match.game().game()))
                        .put(
                                "body",
                                Problem.WORDS
                                        .in(language)
                                        .naming(match.coordinator().match().players())
                                        .say(notice.text())));
    }

    /** When the next notice is to be sent, once {@link #settle} has run. */
    LongStream due() {
        return due == Long.MAX_VALUE ? LongStream.empty() : LongStream.of(due);
    }

    List<Outgoing> outgoing() {
        return outgoing;
    }
}

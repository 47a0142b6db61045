package org.parlour.server.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;
import org.parlour.server.push.PushSender;
import org.parlour.server.push.PushSubscription;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes people's push subscriptions, and sends them what a transaction has found due. */
public final class Notifier {
    private static final Logger LOG = LoggerFactory.getLogger(Notifier.class);
    private static final int TOPIC_LETTERS = 32;
    private static final int STOP_SECONDS = 2;

    private final MatchRegistry matches;
    private final PushSender sender;
    private final Map<Devices.Outgoing, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

    Notifier(MatchRegistry matches, PushSender sender) {
        this.matches = matches;
        this.sender = sender;
    }

    public CompletableFuture<String> publicKey() {
        return sender.publicKey();
    }

    /** Has notices for the viewer's seat sent there, in the viewer's language, of what happens from now on. */
    public CompletableFuture<?> subscribe(String id, Viewer viewer, PushSubscription subscription, boolean looking) {
        if (Limit.PUSH_ADDRESS.isExceededBy(subscription.endpoint().length())) {
            throw Code.LARGE.because("push.long", Limit.PUSH_ADDRESS.notice());
        } else if (!sender.services().allows(subscription.endpoint())) {
            throw Code.ILLEGAL.because("push.service");
        }
        return change(id, viewer, (transaction, seat) -> {
            if (!subscription.hasUsableKeys()) {
                throw Code.MALFORMED.because("push.keys");
            }
            Device device = Device.of(
                    Objects.requireNonNull(viewer.tokenHash()),
                    subscription,
                    viewer.language().toLanguageTag());
            transaction.devices().add(device, seat, transaction.state());
            transaction.devices().leftBy(Seats.of(seat));
            transaction.devices().seenBy(looking ? Seats.of(seat) : Seats.NONE);
        });
    }

    public CompletableFuture<?> unsubscribe(String id, Viewer viewer, String endpoint) {
        return change(
                id,
                viewer,
                (transaction, seat) -> transaction
                        .devices()
                        .removeIf(device -> device.subscription().endpoint().equals(endpoint)
                                && transaction
                                        .state()
                                        .credentials()
                                        .seatOf(device.tokenHash())
                                        .equals(Optional.of(seat))));
    }

    /** The viewer has looked away, so the next notice need not wait to see whether they ask again. */
    public CompletableFuture<?> away(String id, Viewer viewer) {
        return change(id, viewer, (transaction, seat) -> transaction.devices().leftBy(Seats.of(seat)));
    }

    /** It does not block. If the answer cannot be stored, the notice is sent again later. */
    void send(String id, Devices.Outgoing outgoing) {
        // The service sees the topic, and a match's id would let it watch.
        CompletableFuture<?> sent = sender.send(
                        outgoing.device().subscription(),
                        Tokens.hash(id).substring(0, TOPIC_LETTERS),
                        outgoing.message().getBytes(UTF_8))
                .thenCompose(result -> matches.change(
                        id,
                        transaction -> transaction
                                .devices()
                                .answered(outgoing, result, transaction.time().now())));
        underWay.put(outgoing, sent);
        var unused = sent.whenComplete((done, failure) -> {
            underWay.remove(outgoing);
            if (failure != null) {
                LOG.debug("A push service's answer was not stored", failure);
            }
        });
    }

    /** Gives what is under way a moment to be noted, so that a restart does not send it twice. */
    void close() {
        CompletableFuture.allOf(underWay.values().toArray(CompletableFuture<?>[]::new))
                .orTimeout(STOP_SECONDS, TimeUnit.SECONDS)
                .exceptionally(late -> null)
                .join();
        sender.close();
    }

    private CompletableFuture<?> change(String id, Viewer viewer, BiConsumer<Transaction, Seat> change) {
        return matches.change(id, transaction -> change.accept(transaction, viewer.requireSeatIn(transaction.state())));
    }
}

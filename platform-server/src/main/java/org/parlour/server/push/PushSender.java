package org.parlour.server.push;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpDateTime;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.parlour.server.plugins.Threads;
import org.parlour.server.store.Store;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends messages to push services: RFC 8030. No caller waits for it, and no service waits for another. */
public final class PushSender implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PushSender.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LONGEST_WAIT = Duration.ofDays(1);

    /** How long a service keeps a message for a device that is off. */
    private static final Duration TIME_TO_LIVE = Duration.ofDays(7);

    private static final int MOST_AT_ONCE = 200;

    /** What has become of a message. */
    public sealed interface Result {
        /** It was taken, or refused for good. */
        record Done() implements Result {}

        /** The subscription has ended. */
        record Gone() implements Result {}

        /** It may be sent again, no sooner than this. */
        record Later(Duration delay) implements Result {}
    }

    private final PushServices services;
    private final Store store;
    private final InstantSource clock;
    private final SecureRandom random = new SecureRandom();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("push"));

    /** By the service's host. */
    private final LoadingCache<String, Semaphore> underWay =
            Caffeine.newBuilder().weakValues().build(service -> new Semaphore(MOST_AT_ONCE));

    // Both are made on the thread, when first needed: many servers never send a notice.
    private @Nullable Vapid vapid;
    private @Nullable HttpClient http;

    public PushSender(PushServices services, Store store, InstantSource clock) {
        this.services = services;
        this.store = store;
        this.clock = clock;
    }

    public PushServices services() {
        return services;
    }

    /** What a browser subscribes with. The key is made once, and kept in the database for all servers. */
    public CompletableFuture<String> publicKey() {
        return CompletableFuture.supplyAsync(() -> vapid().publicKey(), thread);
    }

    /**
     * The future never fails.
     *
     * @param topic up to 32 letters. A message replaces one of the same topic that is still undelivered
     */
    public CompletableFuture<Result> send(PushSubscription to, String topic, byte[] message) {
        if (!services.allows(to.endpoint())) {
            return CompletableFuture.completedFuture(new Result.Gone());
        }
        String service = URI.create(to.endpoint()).getHost();
        Semaphore room = underWay.get(service);
        if (!room.tryAcquire()) {
            return CompletableFuture.completedFuture(new Result.Later(Duration.ZERO));
        }
        return CompletableFuture.completedFuture(to)
                .thenComposeAsync(any -> post(request(to, topic, message)), thread)
                .thenApply(response -> result(response, service))
                .exceptionally(failure -> {
                    LOG.debug("The push service {} was not reached", service, failure);
                    return new Result.Later(Duration.ZERO);
                })
                .whenComplete((result, none) -> room.release());
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private HttpRequest request(PushSubscription to, String topic, byte[] message) {
        byte[] salt = new byte[Encryption.SALT_BYTES];
        random.nextBytes(salt);
        try {
            return HttpRequest.newBuilder(URI.create(to.endpoint()))
                    .timeout(TIMEOUT)
                    .header("Authorization", vapid().authorization(to, clock.instant()))
                    .header("Content-Encoding", "aes128gcm")
                    .header("Content-Type", "application/octet-stream")
                    .header("TTL", Long.toString(TIME_TO_LIVE.toSeconds()))
                    .header("Topic", topic)
                    .header("Urgency", "high")
                    .POST(HttpRequest.BodyPublishers.ofByteArray(
                            Encryption.encrypt(message, to, P256.generate(), salt)))
                    .build();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private CompletableFuture<HttpResponse<Void>> post(HttpRequest request) {
        if (http == null) {
            http = HttpClient.newBuilder()
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(TIMEOUT)
                    .build();
        }
        CompletableFuture<HttpResponse<Void>> response =
                http.sendAsync(request, HttpResponse.BodyHandlers.discarding());
        // The request's own timeout does not cover a body that never ends.
        return response.copy()
                .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .whenComplete((done, failure) -> response.cancel(true));
    }

    private Result result(HttpResponse<Void> response, String service) {
        int status = response.statusCode();
        if (status == HttpStatus.NOT_FOUND_404 || status == HttpStatus.GONE_410) {
            return new Result.Gone();
        } else if (status == HttpStatus.TOO_MANY_REQUESTS_429 || HttpStatus.isServerError(status)) {
            return new Result.Later(response.headers()
                    .firstValue("Retry-After")
                    .map(this::delay)
                    .orElse(Duration.ZERO));
        } else if (!HttpStatus.isSuccess(status)) {
            LOG.warn("The push service {} refused a notice with status {}", service, status);
        }
        return new Result.Done();
    }

    /** The header has seconds or a date. */
    private Duration delay(String retryAfter) {
        long millis = retryAfter.matches("[0-9]{1,9}")
                ? 1000 * Long.parseLong(retryAfter)
                : HttpDateTime.parseToEpoch(retryAfter) - clock.millis();
        return Duration.ofMillis(Math.max(0, Math.min(millis, LONGEST_WAIT.toMillis())));
    }

    private Vapid vapid() {
        try {
            if (vapid == null) {
                vapid = Vapid.read(store.setting("vapid", Vapid.generate()));
            }
            return vapid;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}

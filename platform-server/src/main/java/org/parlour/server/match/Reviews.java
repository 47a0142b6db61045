package org.parlour.server.match;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.review.Review;
import org.parlour.engine.text.Words;
import org.parlour.server.plugins.InstalledGame;
import org.parlour.server.plugins.Threads;
import org.parlour.server.problem.Code;
import org.parlour.server.store.StoreException;
import org.parlour.server.store.StoredReviews;
import org.parlour.table.json.ReviewJson;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reviews finished matches, one at a time. Each is made once, by whichever server claims it, and is kept with its match. */
public final class Reviews {
    private static final Logger LOG = LoggerFactory.getLogger(Reviews.class);

    /** After so long, a server that began one is taken to have died. */
    private static final long CLAIM_MILLIS =
            Duration.ofSeconds(Limit.REVIEW_SECONDS.most() + 10).toMillis();

    private static final int PERCENT_BETWEEN_WRITES = 5;

    /** What is needed of a finished match. */
    public static final class Subject {
        private final long number;
        private final InstalledGame game;
        private final MatchRecord record;
        private final Words words;

        private Subject(LoadedMatch.Running match) {
            number = match.stored().head().number();
            game = match.game();
            record = match.state().record(match.state().steps().size());
            words = match.coordinator().match().words();
        }
    }

    private final MatchRegistry matches;
    private final Services services;
    private final StoredReviews stored;
    private final Set<Long> queued = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>((int) Limit.WAITING_REVIEWS.most()),
            Threads.named("review"));

    Reviews(MatchRegistry matches, Services services) {
        this.matches = matches;
        this.services = services;
        this.stored = new StoredReviews(services.store());
    }

    /** Refuses a match that is not over, since a review would show its secrets. */
    public CompletableFuture<Subject> subject(String id) {
        return matches.with(
                id, session -> session.submit(MatchSession::requireOver, match -> new Subject(match.running())));
    }

    /** The review, or how far it is. It is begun if nobody is at it. This waits for the database. */
    public ObjectNode ask(Subject subject, Locale language) {
        Optional<StoredReviews.Row> row = stored.find(subject.number);
        Optional<String> review = row.map(StoredReviews.Row::review);
        if (review.isPresent()) {
            JsonNode languages = JsonMapper.shared().readTree(review.get());
            return ((ObjectNode) languages.path(languages.has(language.getLanguage()) ? language.getLanguage() : "en"))
                    .put("progress", 1);
        }
        row = row.filter(begun -> begun.claimedUntil() >= services.scheduler().millis());
        if (row.isEmpty()) {
            enqueue(subject);
        } else if (row.get().percent() == StoredReviews.FAILED) {
            throw Code.SUSPENDED.because("review.failed");
        }
        return JsonNodeFactory.instance
                .objectNode()
                .put("progress", row.map(begun -> begun.percent() / 100.0).orElse(0.0));
    }

    void close() {
        thread.shutdownNow();
    }

    private void enqueue(Subject subject) {
        try {
            if (queued.add(subject.number)) {
                thread.execute(() -> makeIfUnclaimed(subject));
            }
        } catch (RejectedExecutionException e) {
            queued.remove(subject.number);
            throw Code.MANY.because("review.many", Limit.WAITING_REVIEWS.notice());
        }
    }

    private void makeIfUnclaimed(Subject subject) {
        long now = services.scheduler().millis();
        try {
            if (stored.claim(subject.number, now, now + CLAIM_MILLIS)) {
                make(subject);
            }
        } catch (StoreException e) {
            LOG.debug("A review must be asked for again: {}", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            queued.remove(subject.number);
        }
    }

    private void make(Subject subject) throws InterruptedException {
        AtomicInteger noted = new AtomicInteger();
        try {
            Review review = services.bots()
                    .review(subject.game, subject.record, progress -> {
                        int percent = (int) Math.min(99, 100 * progress);
                        if (percent >= noted.get() + PERCENT_BETWEEN_WRITES) {
                            noted.set(percent);
                            stored.notePercent(subject.number, percent);
                        }
                    })
                    .get();
            ObjectNode languages = JsonNodeFactory.instance.objectNode();
            SupportedLanguages.codes()
                    .forEach(code ->
                            languages.set(code, ReviewJson.of(review, subject.words.in(Locale.forLanguageTag(code)))));
            stored.finish(subject.number, languages.toString());
        } catch (ExecutionException e) {
            LOG.warn("Match {} of {} could not be reviewed", subject.number, subject.record.game(), e.getCause());
            stored.notePercent(subject.number, StoredReviews.FAILED);
        }
    }
}

package org.parlour.server.plugins;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Limit;

/** Where bots wait for their turn, holding no thread. A queue exists only while it has work. */
final class BotQueues {
    /**
     * Names a queue.
     *
     * @param threads how many of its jobs may run whatever other queues do, abandoned ones included
     * @param search whether it may run more, while the searches with the same {@code personWaits} are few enough
     */
    record Key(Object kind, boolean personWaits, long threads, boolean search) {
        static Key plugin(Object kind, boolean personWaits) {
            return new Key(kind, personWaits, Limit.STUCK_THREADS.most(), false);
        }

        static Key search(Object kind, boolean personWaits) {
            return new Key(kind, personWaits, Limit.STUCK_THREADS.most(), true);
        }

        /** Its one process answers for all games and matches, a question at a time. */
        static Key program(Object program) {
            return new Key(program, false, 1, false);
        }
    }

    private record Job(Runnable work, Consumer<Throwable> failed) {}

    private static final class Queue {
        final Set<Job> waitingFirst = new LinkedHashSet<>();
        final Set<Job> waitingLast = new LinkedHashSet<>();
        final Set<Job> running = new HashSet<>();
        final Set<Job> abandoned = new HashSet<>();

        Set<Job> waiting() {
            return waitingFirst.isEmpty() ? waitingLast : waitingFirst;
        }

        int threads() {
            return running.size() + abandoned.size();
        }
    }

    private final Map<Key, Queue> queues = new HashMap<>();
    private final PluginExecutor executor;
    private final long mostSearches;

    BotQueues(PluginExecutor executor, long mostSearches) {
        this.executor = executor;
        this.mostSearches = mostSearches;
    }

    /**
     * Does the work in its turn, unless the result is done or cancelled by then.
     *
     * @param first whether it goes before those that are not
     * @param failed is told if the work throws or is abandoned, or if all the queue's threads have been abandoned
     */
    void add(Key key, boolean first, CompletableFuture<?> result, Runnable work, Consumer<Throwable> failed) {
        Job job = new Job(work, failed);
        Set<Job> waiting;
        synchronized (this) {
            Queue queue = queues.computeIfAbsent(key, any -> new Queue());
            waiting = first ? queue.waitingFirst : queue.waitingLast;
            waiting.add(job);
        }
        var unused = result.whenComplete((value, cancelled) -> withdraw(waiting, job));
        advance();
    }

    private synchronized void withdraw(Set<Job> waiting, Job job) {
        waiting.remove(job);
    }

    /** Jobs are started and failed outside the lock, since that runs the callers' code. */
    private void advance() {
        for (Runnable next = takeNext(); next != null; next = takeNext()) {
            next.run();
        }
    }

    private synchronized @Nullable Runnable takeNext() {
        queues.values().removeIf(queue -> queue.waiting().isEmpty() && queue.threads() == 0);
        for (Map.Entry<Key, Queue> entry : queues.entrySet()) {
            Queue queue = entry.getValue();
            boolean hung = queue.abandoned.size() >= entry.getKey().threads();
            if (!queue.waiting().isEmpty() && (hung || hasRoom(entry.getKey(), queue))) {
                Job job = queue.waiting().iterator().next();
                queue.waiting().remove(job);
                if (hung) {
                    return () -> job.failed()
                            .accept(new RejectedExecutionException("All its threads hang. "
                                    + Limit.STUCK_THREADS.notice().in(Locale.ENGLISH)));
                }
                queue.running.add(job);
                return () -> start(queue, job);
            }
        }
        return null;
    }

    private boolean hasRoom(Key key, Queue queue) {
        return queue.threads() < key.threads() || (key.search() && searches(key.personWaits()) < mostSearches);
    }

    private long searches(boolean personWaits) {
        return queues.entrySet().stream()
                .filter(entry -> entry.getKey().search() && entry.getKey().personWaits() == personWaits)
                .mapToLong(entry -> entry.getValue().running.size())
                .sum();
    }

    private void start(Queue queue, Job job) {
        try {
            var unused = executor.supply(() -> {
                        try {
                            job.work().run();
                            return job;
                        } finally {
                            ended(queue, job);
                            advance();
                        }
                    })
                    .whenComplete((done, failure) -> {
                        if (failure != null) {
                            abandonIfRunning(queue, job);
                            job.failed().accept(failure);
                            advance();
                        }
                    });
        } catch (OutOfMemoryError noThread) {
            ended(queue, job);
            job.failed().accept(noThread);
        }
    }

    private synchronized void ended(Queue queue, Job job) {
        queue.running.remove(job);
        queue.abandoned.remove(job);
    }

    private synchronized void abandonIfRunning(Queue queue, Job job) {
        if (queue.running.remove(job)) {
            queue.abandoned.add(job);
        }
    }
}

package org.parlour.engine.bots;

import static org.parlour.engine.bots.Bots.WORDS;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.text.Message;

/** One question to a bot that is not trusted to answer it well, or at all. */
record Asking(String name, Player player, Decision<?> decision, List<? extends Move> legal, Move fallback) {
    Answer untimed() {
        try {
            Move move = player.choose(decision);
            int index = move == null ? -1 : legal.indexOf(move);
            return index >= 0
                    ? new Answer(legal.get(index), Optional.empty())
                    : instead(WORDS.message("bots.illegal", name, move == null ? "null" : move.text()));
        } catch (Throwable e) {
            return instead(WORDS.message("bots.fault", name, e.toString()));
        }
    }

    CompletableFuture<Answer> on(Executor threads, Duration limit) {
        Answer late = instead(WORDS.message("bots.late", name, limit.toMillis()));
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        AtomicReference<Answer> given = new AtomicReference<>(late);
        FutureTask<?> thought = new FutureTask<>(
                () -> {
                    var unused = answer.completeOnTimeout(late, limit.toNanos(), TimeUnit.NANOSECONDS);
                    given.set(untimed());
                },
                true);
        var unused = answer.whenComplete((move, cancelled) -> thought.cancel(true));
        threads.execute(() -> {
            thought.run();
            if (thought.isCancelled()) {
                // The interrupt was for the bot, and not for whatever this thread does next.
                Thread.interrupted();
            }
            // Only now, when it is too late to interrupt this thread in the middle of what the caller chained.
            answer.complete(given.get());
        });
        return answer;
    }

    Answer here(Duration limit) {
        return on(Runnable::run, limit).join();
    }

    private Answer instead(Message warning) {
        return new Answer(fallback, Optional.of(warning));
    }
}

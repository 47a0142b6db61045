package org.parlour.server.match;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.input.Limit;
import org.parlour.server.plugins.PluginFault;

/**
 * Sets one match's bots thinking, and its alarm. The server that last changed the match does it; if that one dies, any
 * other finds the match overdue. Runs on the match's queue.
 */
final class EffectRunner {
    /** What is further off is left to be found overdue, so that a sleeping match costs no memory. */
    private static final long HORIZON_MILLIS = Duration.ofMinutes(10).toMillis();

    private static final long NEVER = Long.MAX_VALUE;

    private final CachedMatch match;
    private final Services services;

    /** A question is asked anew when the last person leaves the match, or one comes back. */
    private record Question(String decision, boolean personWaits) {}

    private record Thought(AskBot ask, CompletableFuture<String> move) {}

    private final Map<Question, Thought> thoughts = new ConcurrentHashMap<>();

    private volatile boolean stopped;
    private Runnable cancelAlarm = () -> {};
    private long alarmAt = NEVER;

    EffectRunner(CachedMatch match, Services services) {
        this.match = match;
        this.services = services;
    }

    /** Gives the coordinator the answers that bots have found, and the first alarm that is due. */
    void deliver() {
        setAlarm(NEVER);
        for (Effect effect : match.effects()) {
            Thought thought = effect instanceof AskBot ask ? thoughts.get(question(ask)) : null;
            if (thought != null && thought.move().isDone() && !thought.move().isCancelled()) {
                thoughts.values().remove(thought);
                match.handle(new Command.BotAnswer(thought.ask(), thought.move().join()));
            }
        }
        firstAlarm(match.effects())
                .filter(alarm -> alarm.at() <= services.scheduler().millis())
                .ifPresent(this::ring);
    }

    /** Begins what the coordinator asks for, unless that has been done. */
    void start() {
        List<Effect> effects = match.effects();
        Set<Question> open = new HashSet<>();
        for (Effect effect : effects) {
            if (effect instanceof AskBot ask && open.add(question(ask)) && !thoughts.containsKey(question(ask))) {
                thoughts.put(question(ask), think(ask));
            }
        }
        cancelAllBut(stopped ? Set.of() : open);
        setAlarm(firstAlarm(effects)
                .map(Alarm::at)
                .filter(at -> at < services.scheduler().millis() + HORIZON_MILLIS)
                .orElse(NEVER));
    }

    /** For any thread: cancels what the bots have been asked, and whatever they are asked later. */
    void stopBots() {
        stopped = true;
        cancelAllBut(Set.of());
    }

    private void cancelAllBut(Set<Question> open) {
        thoughts.forEach((question, thought) -> {
            if (!open.contains(question)) {
                thoughts.remove(question);
                thought.move().cancel(false);
            }
        });
    }

    private Question question(AskBot ask) {
        return new Question(ask.decision(), !match.state().seating().people().isEmpty());
    }

    private static Optional<Alarm> firstAlarm(List<Effect> effects) {
        return effects.stream()
                .filter(Alarm.class::isInstance)
                .map(Alarm.class::cast)
                .findFirst();
    }

    private void ring(Alarm alarm) {
        if (!services.subscriptions().to(match.id()).isEmpty()) {
            match.handle(new Command.Attend());
        }
        try {
            match.handle(alarm);
        } catch (Rejection e) {
            // Nobody typed this move, so trying again would never end.
            boolean endless = Limit.STEPS.isExceededBy(match.state().steps().size() + 1L);
            throw new PluginFault(endless ? Suspension.ENDLESS : Suspension.FAULTY, e);
        }
    }

    private Thought think(AskBot ask) {
        Dice dice = Chance.seeded(services.dice(ask.decision().hashCode()).roll(Integer.MAX_VALUE));
        CompletableFuture<String> move = services.bots()
                .ask(
                        match.game().orElseThrow(),
                        ask,
                        match.call(Coordinator::match),
                        dice,
                        question(ask).personWaits());
        var unused = move.thenRun(waker());
        return new Thought(ask, move);
    }

    private void setAlarm(long at) {
        if (at != alarmAt) {
            cancelAlarm.run();
            cancelAlarm = at == NEVER ? () -> {} : services.scheduler().at(at, waker());
            alarmAt = at;
        }
    }

    /** It holds only the id, so the match may leave memory meanwhile. */
    private Runnable waker() {
        String id = match.id();
        Consumer<String> waker = services.waker();
        return () -> waker.accept(id);
    }
}

package org.parlour.server.match;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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

    /** By the decision's id. */
    private final Map<String, CompletableFuture<Command>> botAnswers = new HashMap<>();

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
            if (effect instanceof AskBot ask
                    && botAnswers.containsKey(ask.decision())
                    && botAnswers.get(ask.decision()).isDone()) {
                match.handle(botAnswers.remove(ask.decision()).join());
            }
        }
        firstAlarm(match.effects())
                .filter(alarm -> alarm.at() <= services.scheduler().millis())
                .ifPresent(this::ring);
    }

    /** Begins what the coordinator asks for, unless that has been done. */
    void start() {
        List<Effect> effects = match.effects();
        Set<String> open = new HashSet<>();
        for (Effect effect : effects) {
            if (effect instanceof AskBot ask && open.add(ask.decision())) {
                botAnswers.computeIfAbsent(ask.decision(), decision -> think(ask));
            }
        }
        botAnswers.keySet().retainAll(open);
        setAlarm(firstAlarm(effects)
                .map(Alarm::at)
                .filter(at -> at < services.scheduler().millis() + HORIZON_MILLIS)
                .orElse(NEVER));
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

    private CompletableFuture<Command> think(AskBot ask) {
        Dice dice = Chance.seeded(services.dice(ask.decision().hashCode()).roll(Integer.MAX_VALUE));
        CompletableFuture<Command> answer = match.game()
                .orElseThrow()
                .askBot(
                        services.games().catalog().bots(),
                        ask,
                        match.call(Coordinator::match),
                        dice,
                        services.botExecutor(),
                        () -> services.cores()
                                .share(!match.state().seating().people().isEmpty()))
                .thenApply(move -> new Command.BotAnswer(ask, move));
        var unused = answer.thenRun(waker());
        return answer;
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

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
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.server.plugins.PluginFault;

/**
 * Sets one match's bots thinking, and its alarm. The server that last changed the match does it; if that one dies, any
 * other finds the match overdue. Runs in the match's loop.
 */
final class EffectRunner {
    /** What is further off is left to be found overdue, so that a sleeping match costs no memory. */
    private static final long HORIZON_MILLIS = Duration.ofMinutes(10).toMillis();

    private static final long NEVER = Long.MAX_VALUE;

    private final String id;
    private final Services services;

    /** A question is asked anew when the last person leaves the match, or one comes back. */
    private record Question(String decision, boolean personWaits) {}

    /** The move is empty if the bot lets its chance go by. */
    private record Thought(AskBot ask, CompletableFuture<String> move) {}

    private final Map<Question, Thought> thoughts = new ConcurrentHashMap<>();

    private volatile boolean stopped;
    private boolean inCharge = true;
    private Runnable cancelAlarm = () -> {};
    private long alarmAt = NEVER;

    EffectRunner(String id, Services services) {
        this.id = id;
        this.services = services;
    }

    /** This server is changing the match. */
    void takeCharge() {
        inCharge = true;
    }

    /** Another server has changed it. */
    void leaveToOthers() {
        inCharge = false;
    }

    /** Takes charge of a match that was found overdue. If an outage has put its effects off, their new time is stored. */
    void takeOver(Transaction transaction) {
        takeCharge();
        if (transaction.effects().stream()
                .allMatch(effect -> effect.at() > transaction.time().now())) {
            transaction.reschedule();
        }
    }

    /** Gives the coordinator the answers that bots have found, and the first alarm that is due. */
    void deliver(Transaction transaction) {
        setAlarm(NEVER);
        if (!inCharge) {
            return;
        }
        for (Effect effect : transaction.effects()) {
            Thought thought = effect instanceof AskBot ask ? thoughts.get(question(transaction.match(), ask)) : null;
            if (thought != null && thought.move().isDone() && !thought.move().isCancelled()) {
                thoughts.values().remove(thought);
                String move = thought.move().join();
                transaction.handle(new Command.BotAnswer(thought.ask(), move.isEmpty() ? null : move));
                if (move.isEmpty()) {
                    // Or the match would be found overdue, and another server would ask the bot again.
                    transaction.reschedule();
                }
            }
        }
        firstAlarm(transaction.effects())
                .filter(alarm -> alarm.at() <= transaction.time().now())
                .ifPresent(alarm -> ring(transaction, alarm));
    }

    /** Begins what the coordinator asks for, unless that has been done. */
    void start(LoadedMatch match) {
        List<Effect> effects = inCharge ? match.effects(services.heartbeat().time()) : List.of();
        Set<Question> open = new HashSet<>();
        for (Effect effect : effects) {
            if (effect instanceof AskBot ask) {
                Question question = question(match, ask);
                open.add(question);
                if (!thoughts.containsKey(question)) {
                    thoughts.put(question, think(match.running(), ask, question));
                }
            }
        }
        cancelAllBut(stopped ? Set.of() : open);
        setAlarm(firstAlarm(effects)
                .map(Alarm::at)
                .filter(at -> at < services.scheduler().millis() + HORIZON_MILLIS)
                .orElse(NEVER));
    }

    /** Tells the bots of a match that has just ended how it did. */
    void tellResults(LoadedMatch.Running over) {
        Match match = over.coordinator().match();
        for (Seat seat : match.seats()) {
            Optional.ofNullable(over.state().seating().occupant(seat).bot())
                    .ifPresent(bot -> services.bots().tellResult(over.game(), bot, match, seat));
        }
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

    private static Question question(LoadedMatch match, AskBot ask) {
        return new Question(ask.decision(), !match.state().seating().people().isEmpty());
    }

    private static Optional<Alarm> firstAlarm(List<Effect> effects) {
        return effects.stream()
                .filter(Alarm.class::isInstance)
                .map(Alarm.class::cast)
                .findFirst();
    }

    private void ring(Transaction transaction, Alarm alarm) {
        if (!services.subscriptions().to(id).isEmpty()) {
            transaction.handle(new Command.Attend(Seats.NONE));
        }
        try {
            transaction.handle(alarm);
        } catch (Rejection e) {
            // The rules refuse a move that they offered, so trying again would never end.
            throw new PluginFault(Suspension.FAULTY, e);
        }
    }

    private Thought think(LoadedMatch.Running match, AskBot ask, Question question) {
        Dice dice = Chance.seeded(services.dice(ask.decision().hashCode()).roll(Integer.MAX_VALUE));
        CompletableFuture<String> move =
                services.bots().ask(match.game(), ask, match.coordinator().match(), dice, question.personWaits());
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
        String match = id;
        Consumer<String> waker = services.waker();
        return () -> waker.accept(match);
    }
}

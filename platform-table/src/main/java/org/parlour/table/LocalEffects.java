package org.parlour.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.text.Message;

/** Does what a local match's coordinator asks for: it sets bots thinking, and keeps the alarm and the time. */
final class LocalEffects {
    final LocalBots bots;
    private final Coordinator coordinator;
    private final LocalTableBuilder choices;
    private Runnable cancelAlarm = () -> {};

    /** How far the match's time is ahead of the scheduler's. A pause that is skipped adds to it. */
    private long ahead;

    LocalEffects(Coordinator coordinator, LocalTableBuilder choices, long seed, long ahead) {
        this.coordinator = coordinator;
        this.choices = choices;
        this.ahead = ahead;
        this.bots = new LocalBots(coordinator, choices.bots, seed, choices.scheduler);
    }

    Time time() {
        return Time.at(choices.scheduler.millis() + ahead);
    }

    /** The earliest first. With no pauses, the bots that are not waited for have their chance, and then only the next seat moves. */
    List<Effect> pending(List<SharedScreen> screens) {
        List<Effect> effects = new ArrayList<>(coordinator.effects(time()));
        effects.removeIf(effect -> screens.stream().anyMatch(screen -> screen.holdsBack(effect)));
        if (!choices.pauses && !effects.isEmpty()) {
            Seats optional = coordinator.match().phase().optionalSeats();
            Seats moving = effects.stream().anyMatch(effect -> optional.contains(effect.seat()))
                    ? optional
                    : Seats.of(coordinator.next());
            effects.removeIf(effect -> !moving.contains(effect.seat()) && !isTimeout(effect));
        }
        return effects;
    }

    /** Whether no person is to be asked before these are done. */
    boolean comeFirst(List<Effect> pending) {
        return !choices.pauses && !pending.stream().allMatch(LocalEffects::isTimeout);
    }

    /** @param wake is called, on any thread, when there may be something to {@link #deliver} */
    void start(List<Effect> pending, Runnable wake) {
        cancelAlarm.run();
        nextAlarm(pending)
                .ifPresent(alarm ->
                        cancelAlarm = choices.scheduler.after(isSkipped(alarm) ? 0 : alarm.at() - time().now(), wake));
        bots.think(
                pending.stream()
                        .filter(AskBot.class::isInstance)
                        .map(AskBot.class::cast)
                        .toList(),
                wake);
    }

    /** Gives the coordinator the answers that bots have found, and the first alarm if it is due. */
    void deliver(List<SharedScreen> screens, Consumer<Command> handler) {
        bots.collect((question, answer) -> {
            answer.warning().ifPresent(warning -> warn(question.seat(), warning));
            handler.accept(new Command.BotAnswer(
                    question, answer.waits() ? null : answer.move().text()));
        });
        nextAlarm(pending(screens)).ifPresent(alarm -> {
            ahead += isSkipped(alarm) ? Math.max(0, alarm.at() - time().now()) : 0;
            handler.accept(alarm);
        });
    }

    void stop() {
        start(List.of(), () -> {});
    }

    /** With no pauses, all who were asked answer before one of them moves, so that a match repeats. */
    private Optional<Alarm> nextAlarm(List<Effect> pending) {
        return pending.stream()
                .filter(effect -> choices.pauses || pending.stream().noneMatch(AskBot.class::isInstance))
                .filter(effect -> effect instanceof Alarm && !(comeFirst(pending) && isTimeout(effect)))
                .map(Alarm.class::cast)
                .findFirst();
    }

    /** A bot's fault may quote its hand. One that is not waited for must not be shown to have had a move. */
    private void warn(Seat seat, Message warning) {
        Match match = coordinator.match();
        if (match.phase().acting().contains(seat)) {
            Message shown = match.game().info().hasSecrets()
                    ? AbstractTable.WORDS.message("table.bot-failed", match.name(seat))
                    : warning;
            choices.warnings.accept(shown.in(choices.setup.language));
        }
    }

    private boolean isSkipped(Alarm alarm) {
        return !choices.pauses && !isTimeout(alarm);
    }

    private static boolean isTimeout(Effect effect) {
        return effect instanceof Alarm alarm && alarm.by() == By.TIMEOUT;
    }
}

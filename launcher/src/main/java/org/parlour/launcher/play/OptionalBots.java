package org.parlour.launcher.play;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Seat;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Effect;

/** Asks the bots that nobody waits for, during one {@link Wait}. Nothing shows that they are thinking. */
final class OptionalBots {
    private final LocalMatch local;
    private final LocalBots bots;
    private final Map<Seat, CompletableFuture<Answer>> thinking = new HashMap<>();

    OptionalBots(LocalMatch local, LocalBots bots) {
        this.local = local;
        this.bots = bots;
    }

    /** The move of one of them, if its time has come. A pipe waits for their answers, but not for that time. */
    Optional<Alarm> due() {
        for (Effect effect : effects()) {
            if (effect instanceof AskBot ask) {
                CompletableFuture<Answer> answer =
                        thinking.computeIfAbsent(ask.seat(), seat -> bots.ask(seat, ask.bot()));
                if (answer.isDone() || !local.isLive()) {
                    local.send(new Command.BotAnswer(
                            ask,
                            answer.join().waits() ? null : answer.join().move().text()));
                }
            }
        }
        return effects().stream()
                .filter(effect -> effect instanceof Alarm && (effect.at() <= local.now() || !local.isLive()))
                .map(Alarm.class::cast)
                .findFirst();
    }

    void abandon() {
        thinking.values().forEach(answer -> answer.cancel(true));
    }

    private List<Effect> effects() {
        return local.match().phase().optionalSeats().toList().stream()
                .flatMap(local::effects)
                .sorted(Comparator.comparingLong(Effect::at))
                .toList();
    }
}

package org.parlour.launcher.play;

import java.util.concurrent.CompletableFuture;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;

/** A bot is deciding, at a pace that people can follow. Commands can be typed meanwhile. */
final class BotTurn extends Wait {
    private final CompletableFuture<Answer> answer;

    BotTurn(LocalMatch local, Seat seat, CompletableFuture<Answer> answer) {
        super(local, seat);
        this.answer = answer;
    }

    @Override
    Seats viewer() {
        return local.onlooker();
    }

    @Override
    Text advice() {
        return local.standstill()
                .map(why -> Text.plain(why.in(local.environment().language())))
                .orElse(Text.of("parlour.play.thinking", seat));
    }

    @Override
    boolean answer(String line) {
        if (line.isEmpty()) {
            local.send(new Command.Hurry(seat));
        } else if (local.people().size() == 1 && local.mayMove(local.people().first())) {
            return local.play(local.people().first(), line);
        } else {
            local.tell("parlour.play.not-yet", seat);
        }
        return false;
    }

    @Override
    boolean isDue() {
        return !local.isLive() || (answer.isDone() && super.isDue());
    }

    @Override
    void expire() {
        Answer given = answer.join();
        local.send(new Command.BotAnswer(
                (AskBot) effects().findFirst().orElseThrow(), given.move().text()));
        super.expire();
        given.warning().ifPresent(warning -> local.warnOfBot(seat, warning));
    }

    @Override
    void abandon() {
        answer.cancel(true);
    }
}

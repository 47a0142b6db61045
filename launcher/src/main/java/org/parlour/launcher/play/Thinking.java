package org.parlour.launcher.play;

import java.util.concurrent.CompletableFuture;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.bots.Answer;

/** A bot is deciding, at a pace that people can follow. Commands can be typed meanwhile. */
final class Thinking implements Wait {
    private final Table table;
    private final Seat seat;
    private final CompletableFuture<Answer> answer;
    private final Deadline pause;
    private boolean hurried;

    Thinking(Table table, Seat seat, CompletableFuture<Answer> answer) {
        this.table = table;
        this.seat = seat;
        this.answer = answer;
        this.pause = table.pause();
    }

    @Override
    public Seats viewer() {
        return table.onlooker();
    }

    @Override
    public Text advice() {
        return Text.of("parlour.play.thinking", seat);
    }

    @Override
    public boolean answer(String line) {
        if (line.isEmpty()) {
            // With secrets, the pause is what hides how long the bot had to think.
            hurried = !table.hasSecrets();
        } else {
            table.tell("parlour.play.not-yet", seat);
        }
        return false;
    }

    @Override
    public boolean isDue() {
        return !table.isLive() || (answer.isDone() && (hurried || pause.hasPassed()));
    }

    @Override
    public void expire() {
        Answer given = answer.join();
        table.playFor(seat, given.move(), By.PLAYER);
        given.warning().ifPresent(warning -> table.warnOfBot(seat, warning));
    }

    @Override
    public void abandon() {
        answer.cancel(true);
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.Reply;
import org.parlour.launcher.console.Screen;
import org.parlour.launcher.draw.Ink;
import org.parlour.launcher.draw.Lines;

/** Attends to one decision after another, until the match ends or the people leave. */
final class Session {
    private static final int LONGEST_NAME = 20;
    private static final int LAST_SECONDS = 5;

    private final Table table;
    private final Match match;
    private final BotSeats bots;
    private final Commands commands;

    /** The person who has come to the keyboard, and whose secrets are on the screen. */
    private Seats seated = Seats.NONE;

    /** What was typed while a bot was deciding. */
    private String draft = "";

    Session(Table table, BotSeats bots) {
        this.table = table;
        this.match = table.match();
        this.bots = bots;
        this.commands = new Commands(table, bots);
    }

    void run() {
        boolean staying = true;
        while (staying && !match.phase().isOver()) {
            Wait wait = nextWait();
            try {
                staying = attend(wait);
            } finally {
                wait.abandon();
            }
        }
        if (!seated.isEmpty()) {
            hideSecrets();
        }
        table.presenter().finish(table.onlooker());
    }

    private Wait nextWait() {
        Seats acting = match.phase().acting();
        if (acting.overlaps(seated)) {
            return new Asking(table, seated.first());
        }
        Seat seat = acting.first();
        boolean calling = table.isLive() && table.isHotSeat() && !bots.has(seat);
        if (calling || !seated.isEmpty()) {
            hideSecrets();
        }
        if (calling) {
            return new Call(table, seat, () -> seated = Seats.of(seat));
        }
        return bots.has(seat) ? new Thinking(table, seat, bots.ask(seat)) : new Asking(table, seat);
    }

    private void hideSecrets() {
        seated = Seats.NONE;
        draft = "";
        if (table.room().console() instanceof Screen screen) {
            screen.wipe();
        }
    }

    /** Returns when the wait is over: false if that is because the people leave. */
    private boolean attend(Wait wait) {
        while (!wait.isDue()) {
            table.presenter().present(wait);
            Reply reply =
                    table.room().console().read(new Prompt(() -> label(wait), completions(wait), draft, wait::isDue));
            draft = reply instanceof Reply.Due due && wait instanceof Thinking ? due.draft() : "";
            Progress progress = Progress.WAITING;
            if (reply instanceof Reply.Left) {
                progress = Progress.LEAVING;
            } else if (reply instanceof Reply.Line line && !table.presenter().absorbs(line.text())) {
                progress = take(line.text(), wait);
            }
            if (progress != Progress.WAITING) {
                return progress == Progress.MOVED_ON;
            }
        }
        wait.expire();
        return true;
    }

    private Progress take(String line, Wait wait) {
        if (Typed.isCommand(line)) {
            return commands.run(Typed.of(line), wait);
        }
        return wait.answer(line) ? Progress.MOVED_ON : Progress.WAITING;
    }

    private AttributedString label(Wait wait) {
        AttributedString countdown = wait.secondsLeft()
                .map(seconds -> Lines.of(
                        table.words().say("parlour.play.seconds", seconds) + " ",
                        seconds <= LAST_SECONDS ? Ink.ALERT : Ink.PLAIN))
                .orElse(AttributedString.EMPTY);
        AttributedString name = Lines.of(wait.mover().map(match::name).orElse(""), Ink.STRONG);
        return Lines.concat(countdown, Lines.clip(name, LONGEST_NAME), Lines.of("> ", Ink.STRONG));
    }

    private static List<String> completions(Wait wait) {
        List<String> completions = new ArrayList<>(Commands.NAMES);
        wait.moves().forEach(move -> completions.add(move.text()));
        return completions;
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jline.utils.AttributedString;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.text.InputException;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.console.Screen;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.Styles;

/** Waits for one decision after another, until the match ends or the people leave. */
final class Session {
    private static final int LONGEST_NAME = 20;
    private static final int LAST_SECONDS = 5;

    private final LocalMatch local;
    private final Match match;
    private final LocalBots bots;
    private final Commands commands;

    /** The person who has come to the keyboard, and whose secrets are on the screen. */
    private Seats seated = Seats.NONE;

    /** What was typed while a bot was deciding. */
    private String halfTyped = "";

    Session(LocalMatch local, LocalBots bots) {
        this.local = local;
        this.match = local.match();
        this.bots = bots;
        this.commands = new Commands(local, bots);
    }

    void run() {
        boolean staying = true;
        while (staying && !match.phase().isOver()) {
            Wait wait = nextWait();
            OptionalBots others = new OptionalBots(local, bots);
            try {
                staying = waitFor(wait, others);
            } finally {
                wait.abandon();
                others.abandon();
            }
        }
        if (!seated.isEmpty()) {
            hideSecrets();
        }
        local.presenter().finish(local.onlooker());
    }

    private Wait nextWait() {
        Seats acting = match.phase().acting();
        if (acting.overlaps(seated) && local.people().overlaps(seated)) {
            return new PersonTurn(local, seated.first());
        }
        Seat seat = local.next();
        // A person at the keyboard can still resign or end the match. Otherwise nothing would ever happen.
        if (local.standstill().isPresent()
                && (local.people().isEmpty()
                        || (!local.isLive() && local.bot(seat).isPresent()))) {
            throw new InputException(local.standstill().get());
        }
        boolean calling = local.isLive() && local.isHotSeat() && local.bot(seat).isEmpty();
        if (calling || !seated.isEmpty()) {
            hideSecrets();
        }
        if (calling) {
            return new HandOver(local, seat, () -> seated = Seats.of(seat));
        }
        return local.bot(seat)
                .<Wait>map(kind -> new BotTurn(local, seat, bots.ask(seat, kind)))
                .orElseGet(() -> new PersonTurn(local, seat));
    }

    private void hideSecrets() {
        seated = Seats.NONE;
        halfTyped = "";
        if (local.environment().console() instanceof Screen screen) {
            screen.wipe();
        }
    }

    /** Returns when the wait is over: false if that is because the people leave. */
    private boolean waitFor(Wait wait, OptionalBots others) {
        BooleanSupplier isDue = () -> others.due().isPresent() || wait.isDue();
        while (!isDue.getAsBoolean()) {
            local.presenter().present(wait);
            ReadResult reply = local.environment()
                    .console()
                    .read(new Prompt(() -> label(wait), completions(wait), halfTyped, isDue));
            halfTyped = reply instanceof ReadResult.Due due && wait instanceof BotTurn ? due.draft() : "";
            Progress progress = Progress.WAITING;
            if (reply instanceof ReadResult.Left) {
                progress = Progress.LEAVING;
            } else if (reply instanceof ReadResult.Line line
                    && !local.presenter().absorbs(line.text())) {
                progress = take(line.text(), wait);
            }
            if (progress != Progress.WAITING) {
                return progress == Progress.MOVED_ON;
            }
        }
        others.due().ifPresentOrElse(local::ring, wait::expire);
        return true;
    }

    private Progress take(String line, Wait wait) {
        if (SlashCommand.isCommand(line)) {
            return commands.run(SlashCommand.of(line), wait);
        }
        return wait.answer(line) ? Progress.MOVED_ON : Progress.WAITING;
    }

    private AttributedString label(Wait wait) {
        AttributedString countdown = local.secondsLeft(wait.seat)
                .map(seconds -> Lines.of(
                        local.words().say("parlour.play.seconds", seconds) + " ",
                        seconds <= LAST_SECONDS ? Styles.ALERT : Styles.PLAIN))
                .orElse(AttributedString.EMPTY);
        AttributedString name = Lines.of(wait.mover().map(match::name).orElse(""), Styles.STRONG);
        return Lines.concat(clocks(wait), countdown, Lines.clip(name, LONGEST_NAME), Lines.of("> ", Styles.STRONG));
    }

    /** Each person's, in seat order. That of the seat in question stands out. */
    private AttributedString clocks(Wait wait) {
        List<AttributedString> clocks = new ArrayList<>();
        local.clocks()
                .forEach((seat, seconds) -> clocks.add(Lines.of(
                        String.format(Locale.ROOT, "%d:%02d ", seconds / 60, seconds % 60),
                        !seat.equals(wait.seat)
                                ? Styles.FAINT
                                : seconds <= LAST_SECONDS ? Styles.ALERT : Styles.STRONG)));
        return Lines.concat(clocks.toArray(AttributedString[]::new));
    }

    private static List<String> completions(Wait wait) {
        List<String> completions = new ArrayList<>(Commands.NAMES);
        wait.moves().forEach(move -> completions.add(move.text()));
        wait.compounds()
                .forEach(compound -> completions.add(compound.groups().get(0).word()));
        return completions;
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;
import org.parlour.table.Countdown;
import org.parlour.table.Participant;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** What goes before the typing: the people's clocks, the timer, and who is to move. */
final class PromptLabel {
    private static final int LONGEST_NAME = 20;
    private static final int LAST_SECONDS = 5;

    private PromptLabel() {}

    static AttributedString of(Turn turn) {
        List<Participant> players = turn.seen().players();
        List<AttributedString> parts = new ArrayList<>();
        players.stream()
                .filter(player -> player.bot().isEmpty())
                .forEach(player -> player.clock().map(PromptLabel::clock).ifPresent(parts::add));
        turn.seen()
                .timer()
                .map(Countdown::seconds)
                .ifPresent(seconds -> parts.add(Lines.of(
                        turn.words().say("parlour.play.seconds", seconds) + " ",
                        seconds <= LAST_SECONDS ? Styles.ALERT : Styles.PLAIN)));
        turn.mover()
                .ifPresent(seat ->
                        parts.add(Lines.clip(Lines.of(players.get(seat.index()).name(), Styles.STRONG), LONGEST_NAME)));
        parts.add(Lines.of("> ", Styles.STRONG));
        return Lines.join("", parts);
    }

    private static AttributedString clock(Countdown clock) {
        long seconds = clock.seconds();
        return Lines.of(
                String.format(Locale.ROOT, "%d:%02d ", seconds / 60, seconds % 60),
                !clock.isRunning() ? Styles.FAINT : seconds <= LAST_SECONDS ? Styles.ALERT : Styles.STRONG);
    }
}

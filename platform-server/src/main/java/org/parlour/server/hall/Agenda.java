package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.Step.By;
import org.parlour.server.rules.Ask;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Row;
import org.parlour.server.store.Standing;

/** What the server must do in a match if nobody else does anything. Every server works out the same. */
record Agenda(Row row, Play play, Uptime uptime) {
    private static final int FEWEST_MISSED = 4;

    /** A move to make for a seat at a time: the bot's, or else the ask's stand-in. */
    record Duty(Ask ask, long at, By by, @Nullable String bot) {}

    /** Whether timers have stopped, since everyone has missed two decisions and nobody has looked. */
    static boolean isPaused(Row row) {
        return row.missed() >= FEWEST_MISSED
                && row.missed()
                        >= 2
                                * row.chairs().stream()
                                        .filter(chair -> chair.bot() == null)
                                        .count();
    }

    /** The earliest first. */
    List<Duty> duties() {
        List<Duty> duties = new ArrayList<>();
        if (row.standing() != Standing.LIVE || row.isWaiting()) {
            return duties;
        }
        for (Ask ask : play.asks()) {
            String bot = row.chairs().get(ask.seat().index()).bot();
            Ask.StandIn standIn = ask.standIn().orElse(null);
            if (bot != null) {
                duties.add(new Duty(ask, start(ask) + ask.botPause().toMillis(), By.PLAYER, bot));
            } else if (standIn != null && standIn.by() == By.AUTO) {
                duties.add(new Duty(ask, start(ask) + standIn.after().toMillis(), By.AUTO, null));
            } else if (standIn != null && !isPaused(row)) {
                duties.add(new Duty(ask, deadline(ask), By.TIMEOUT, null));
            }
        }
        duties.sort(Comparator.comparingLong(Duty::at));
        return duties;
    }

    OptionalLong due() {
        List<Duty> duties = duties();
        return duties.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(duties.get(0).at());
    }

    /** When the timer runs out. An automatic move that will come sooner is a secret, and does not show in it. */
    long deadline(Ask ask) {
        return uptime.deadline(start(ask), row.terms().timer() * 1000);
    }

    private long start(Ask ask) {
        return Math.max(ask.at(), row.since());
    }
}

package org.parlour.launcher.play;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import org.parlour.engine.input.Spelling;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.table.Snapshot;

/** What the people at a terminal can do once their match is over. */
enum AfterMatch {
    LEAVE,
    UNDO,
    REMATCH;

    /** Nobody is asked in a pipe, before the end, or where bots played alone. */
    static AfterMatch ask(Snapshot seen, MatchRecord record, Environment environment) {
        if (!environment.isLive() || seen.status() != Snapshot.Status.OVER || lastChoice(record) < 0) {
            return LEAVE;
        }
        while (true) {
            environment.console().say(environment.words().say("parlour.play.after"));
            ReadResult reply = environment.console().read(Prompt.of("> ", List.of("/rematch", "/undo", "/quit")));
            String word = reply instanceof ReadResult.Line line
                    ? Spelling.tidy(line.text()).replaceFirst("^/", "")
                    : "";
            if (List.of("", "quit", "exit", "q").contains(word)) {
                return LEAVE;
            } else if (word.equals("undo") || word.equals("rematch")) {
                return word.equals("undo") ? UNDO : REMATCH;
            }
        }
    }

    /** The match before a person's last choice. */
    static MatchRecord undone(MatchRecord record) {
        return record.upTo(lastChoice(record));
    }

    /** The index of that choice, or -1. It may be a resignation, after which a bot makes the seat's moves. */
    private static int lastChoice(MatchRecord record) {
        Set<String> playedByBots = new HashSet<>(record.bots().keySet());
        int last = -1;
        for (int index = 0; index < record.steps().size(); index++) {
            Step step = record.steps().get(index);
            if (step.by() == Step.By.PLAYER && !playedByBots.contains(step.player())) {
                last = index;
            }
            if (step.move().equals(Step.RESIGN)) {
                playedByBots.add(step.player());
            }
        }
        return last;
    }
}

package org.parlour.launcher.play;

import java.util.List;
import org.parlour.api.Info;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Undo;
import org.parlour.engine.input.Spelling;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;

/** What the people at a terminal can do once their match is over. */
enum AfterMatch {
    LEAVE,
    UNDO,
    REMATCH;

    /** Nobody is asked in a pipe, before the end, or where bots played alone. */
    static AfterMatch ask(Info game, MatchRecord record, Environment environment) {
        if (!environment.isLive()
                || record.outcome().isEmpty()
                || record.bots().size() == record.players().size()) {
            return LEAVE;
        }
        boolean mayUndo = Undo.isAllowedAfter(game, record);
        Prompt prompt = Prompt.of("> ", mayUndo ? List.of("/rematch", "/undo", "/quit") : List.of("/rematch", "/quit"));
        while (true) {
            environment
                    .console()
                    .say(environment.words().say(mayUndo ? "parlour.play.after" : "parlour.play.after.no-undo"));
            String word = environment.console().read(prompt) instanceof ReadResult.Line line
                    ? Spelling.tidy(line.text()).replaceFirst("^/", "")
                    : "";
            if (List.of("", "quit", "exit", "q").contains(word)) {
                return LEAVE;
            } else if (word.equals("rematch")) {
                return REMATCH;
            } else if (word.equals("undo") && mayUndo) {
                return UNDO;
            }
        }
    }
}

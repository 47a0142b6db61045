package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Option;
import org.parlour.engine.Match;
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

    /** The same people, bots and options. The next seat starts, which keeps teams that sit in turn together. */
    static MatchRecord rematch(Game game, MatchRecord record, Dice dice) {
        List<String> players = new ArrayList<>(record.players());
        Collections.rotate(players, players.size() % Math.max(1, game.info().teams()) == 0 ? -1 : 0);
        Map<String, String> options = new LinkedHashMap<>(record.options());
        game.info().options().stream().filter(Option::isSecret).forEach(option -> options.remove(option.key()));
        return Match.of(game)
                .players(players.toArray(String[]::new))
                .options(options)
                .dice(dice)
                .start()
                .record()
                .withBots(record.bots());
    }

    private static int lastChoice(MatchRecord record) {
        int index = record.steps().size() - 1;
        while (index >= 0
                && (record.steps().get(index).by() != Step.By.PLAYER
                        || record.bots().containsKey(record.steps().get(index).player()))) {
            index--;
        }
        return index;
    }
}

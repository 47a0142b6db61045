package org.parlour.examples.clues;

import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.script.ScriptedGame;

/** Clues, for four to ten. A team has no chat of its own: its guide could give away the key there, unseen. */
public final class Clues extends ScriptedGame {
    static final Option<WordList> WORDS = Option.choice("words", WordList.ENGLISH);

    public Clues() {
        super(Info.of("clues", 4, 10).teams(2).withoutBots().options(WORDS), Rules::new);
    }
}

package org.parlour.server.playtest;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Game;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.Message;
import org.parlour.host.plugins.Catalog;

/** What a server needs to play the game that an author is writing. */
public interface GameProject {
    /**
     * One fault that the checks found.
     *
     * @param record the match up to it
     */
    record Finding(Message message, Optional<MatchRecord> record) {}

    /** The last build that was good, if there has been one. Each build's game is a new object. */
    Optional<Catalog> catalog();

    /** Why the latest build failed. */
    Optional<Message> error();

    /** Runs the testkit's checks. The first finding is the verdict. */
    List<Finding> check(Game game);

    /** Begins to train the bots of the latest build, or stops and keeps the best so far. It does not wait. */
    void train(boolean begin);

    boolean isTraining();

    /** What the latest training has said lately. */
    List<Message> trainingLines();
}

package org.parlour.launcher.play;

import java.util.List;
import org.parlour.api.Text;
import org.parlour.table.Snapshot;

/** What a session does differently at a table in this process and at one on a server. */
sealed interface Mode permits LocalMode, RemoteMode {
    /** Every command that it offers, as the help lists them. */
    List<String> commands();

    /** The key of a command's line in the help. */
    String helpKey(String command);

    /** Runs one of its commands that {@link Commands} does not know. */
    void run(SlashCommand command, Turn turn);

    /** Takes an empty line that was typed while somebody else is deciding. */
    default void skipPause() {}

    /** What can be done now besides moving. */
    List<Text> remarks(Snapshot seen);

    /** Whether the session ends here. It throws if that is for a failure. */
    boolean ends(Snapshot seen);
}

package org.parlour.engine.coordinator;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.MatchRecord;

/** Something that a {@link Coordinator} is asked to do. The host has checked that the sender holds the seat. */
public sealed interface Command
        permits Alarm,
                Command.Join,
                Command.Rejoin,
                Command.Play,
                Command.Request,
                Command.OfferRematch,
                Command.Replay,
                Command.Undo,
                Command.BotAnswer,
                Command.Open,
                Command.Attend,
                Command.Call,
                Command.Hurry {
    /** A guest takes the first open seat, or a seat in the team with that index. A repeat with the same token changes nothing. */
    record Join(
            String name,
            String tokenHash,
            @Nullable String invitation,
            @Nullable Long team) implements Command {
        public Join(String name, String tokenHash, @Nullable String invitation) {
            this(name, tokenHash, invitation, null);
        }
    }

    /** One of the people that a rematch was made for takes an open seat, having given theirs up. */
    record Rejoin(String tokenHash) implements Command {}

    /** A person answers the {@linkplain Coordinator#decision decision} with that id. A repeat changes nothing. */
    record Play(Seat seat, String decision, String move) implements Command {}

    /**
     * A person does something other than move.
     *
     * @param id of the sender's choosing. A repeat with the same one changes nothing
     */
    record Request(Seat seat, Action action, @Nullable String id) implements Command {}

    /** Points a finished match to the one that follows it. */
    record OfferRematch(Seat seat, String id) implements Command {}

    /** Plays the next step of the record that the match was set up from. */
    record Replay(MatchRecord record) implements Command {}

    /** Goes back to the last decision that any person had, for people who share a keyboard and need not be asked. */
    record Undo() implements Command {}

    /** A bot's move, which is played when its pause is over. None, if it is not waited for and lets the chance go by. */
    record BotAnswer(AskBot question, @Nullable String move) implements Command {}

    /** The host has the match ready. A suspended one goes on; a new one may have a lot to draw, or be over already. */
    record Open() implements Command {}

    /** Somebody is watching, so the timers should run. The people in these seats are there, and so are not absent. */
    record Attend(Seats people) implements Command {}

    /** Where people take turns at one keyboard, the seat's turn has come, and only now does its timer start. */
    record Call(Seat seat) implements Command {}

    /** Cuts short the pause before the seat's bot or automatic move, as far as that gives no secret away and takes no bot's chance. */
    record Hurry(Seat seat) implements Command {}
}

package org.parlour.engine.coordinator;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.Step;

/** Something that a {@link Coordinator} is asked to do. The host has checked that the sender holds the seat. */
public sealed interface Command
        permits Alarm,
                Command.Join,
                Command.Play,
                Command.Request,
                Command.Replay,
                Command.Undo,
                Command.BotAnswer,
                Command.Settle,
                Command.Attend,
                Command.Visit,
                Command.RestartTimer,
                Command.Hurry {
    /** A guest takes the first open seat. A repeat with the same token changes nothing. */
    record Join(String name, String tokenHash, @Nullable String invitation) implements Command {}

    /** A person answers the {@linkplain Coordinator#decision decision} with that id. A repeat changes nothing. */
    record Play(Seat seat, String decision, String move) implements Command {}

    /**
     * A person does something other than move.
     *
     * @param id of the sender's choosing. A repeat with the same one changes nothing
     */
    record Request(Seat seat, Action action, @Nullable String id) implements Command {}

    /** Plays the next step of a record, with its own chance outcomes. */
    record Replay(Step step) implements Command {}

    /** Goes back to the last decision that any person had, for people who share a keyboard and need not be asked. */
    record Undo() implements Command {}

    /** A bot's move, which is played when its pause is over. */
    record BotAnswer(AskBot question, String move) implements Command {}

    /** Does only what any command does: a new match may have a lot to draw, or be over before any move. */
    record Settle() implements Command {}

    /** Somebody is watching, so the timers should run. */
    record Attend() implements Command {}

    /** The person in the seat is there, and so is not absent. */
    record Visit(Seat seat) implements Command {}

    /** The seat is shown its decision only now, as on a shared screen, so its timer starts afresh. */
    record RestartTimer(Seat seat) implements Command {}

    /** Cuts short the pause before the seat's bot or automatic move, as far as that gives no secret away. */
    record Hurry(Seat seat) implements Command {}
}

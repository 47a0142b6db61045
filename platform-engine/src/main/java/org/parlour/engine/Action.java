package org.parlour.engine;

import org.jspecify.annotations.Nullable;

/** What a person may do at the table, apart from moving. Other people are named, since seats can move before the start. */
public sealed interface Action {
    /** Gives the match up. */
    record Resign() implements Action {}

    /** Asks the others. The player is whom to replace, if that is the kind. */
    record Propose(ProposalKind kind, @Nullable String player) implements Action {
        /** For a kind that names nobody. */
        public Propose(ProposalKind kind) {
            this(kind, null);
        }
    }

    /** Accepts or refuses the open proposal, which has that id. */
    record Answer(String proposal, boolean accept) implements Action {}

    /** Withdraws a secret pick while others are still choosing, to choose again. */
    record Change() implements Action {}

    /** Leaves the seat to a kind of bot. */
    record Leave(String bot) implements Action {}

    /** Takes the seat back from a bot. */
    record Return() implements Action {}

    /** A shared screen is covered until the seat's person takes it, or has just been uncovered. */
    record Cover(boolean up) implements Action {}

    /** Adds to a rival's clock. */
    record GiveTime(String player) implements Action {}

    /** A line of chat, for every seat or only for the speaker's team. */
    record Say(String text, boolean toTeam) implements Action {}

    /** Takes the seat that a rematch has kept. */
    record AcceptRematch() implements Action {}

    /** A waiting room's seat: the player's, or else the open or kept one with that index, or else the last open one. */
    record Target(@Nullable String player, @Nullable Long seat) {}

    /** Puts a bot in a waiting room's seat. */
    record SeatBot(Target target, String bot) implements Action {}

    /** Removes a waiting room's seat. */
    record RemoveSeat(Target target) implements Action {}

    /** Opens the player's seat in a waiting room to a guest. */
    record FreeSeat(String player) implements Action {}

    /** Moves a player in a waiting room, or else the sender, to the team with that index. */
    record MoveToTeam(@Nullable String player, long team) implements Action {}

    /** Says whether the seats will be drawn by lot at the start. */
    record DrawLots(boolean on) implements Action {}

    /** Starts without those who have not come, with bots if the game needs more players. */
    record Start() implements Action {}
}

package org.parlour.engine.coordinator;

import java.util.List;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;

/**
 * One change in a match's journal. {@link MatchState} says what the entries come to.
 *
 * <p>Servers store them as JSON, so the names of their components, and of the types within them, must not change. A
 * component that an older journal lacks is read as 0 or false.
 */
public sealed interface Entry {
    /** The first entry. */
    record Created(Terms terms, Pace pace, Admission admission, List<Occupant> seats, long digest) implements Entry {
        /** For a match that has just been set up, with the {@linkplain SeatNames#players players} of these seats. */
        public static Created of(Match dealt, Pace pace, Admission admission, List<Occupant> seats) {
            return new Created(Terms.of(dealt), pace, admission, seats, dealt.digest());
        }
    }

    /** A seat of the waiting room has changed hands, or a bot plays on for one who resigned. */
    record Seated(int seat, Occupant occupant) implements Entry {}

    /** The waiting room has other seats, and the match has been set up again for them. */
    record Rearranged(Terms terms, List<Occupant> seats, long digest) implements Entry {}

    /** Two seats of the waiting room have traded places. */
    record Swapped(int seat, int other) implements Entry {}

    /** Whether the seats are still to be drawn by lot. */
    record LotChosen(boolean on) implements Entry {}

    /** A person for whom a rematch kept a seat has come. */
    record Arrived(int seat) implements Entry {}

    /** A guest has lost their seat, so the invitation that they had is replaced by this one. */
    record Reinvited(String invitation) implements Entry {}

    /** The seat's person can get it back with the pin that has this hash. */
    record PinSet(int seat, String pinHash) implements Entry {}

    /** The seat's pin works no more, after too many wrong guesses. */
    record PinLocked(int seat) implements Entry {}

    /** The tokens that a pin has added to the seat no longer hold it, except the one with this hash. */
    record TokensRevoked(int seat, String keptTokenHash) implements Entry {}

    /**
     * One more token holds the seat.
     *
     * @param recovered false for one that comes along from an earlier match
     */
    record TokenAdded(int seat, String tokenHash, boolean recovered) implements Entry {}

    /**
     * A step.
     *
     * @param digest of the {@linkplain Match#digest match} after it
     * @param used the milliseconds of its timer that the decision took
     */
    record Played(Step step, long digest, long used) implements Entry {
        /** The same entry, sharing an equal step. */
        public Played with(Step equal) {
            return new Played(equal, digest, used);
        }
    }

    /** All but the first so many steps are taken back, at the seat's wish. */
    record Rewound(int seat, int steps, long digest) implements Entry {}

    /**
     * The seat's secret pick is removed so that it can choose again, and the later steps stand.
     *
     * @param asked after how many steps it had been asked
     * @param index of the step that goes
     * @param digests of the match after each of the later steps, as they are now
     */
    record Withdrawn(int seat, int asked, int index, List<Long> digests) implements Entry {}

    /** The latest step has ended the seat's decision unanswered, when so many milliseconds of its timer were used. */
    record Interrupted(int seat, long used) implements Entry {}

    /** A bot plays for a person, who chose that or else was replaced. */
    record Left(int seat, String bot, boolean byChoice) implements Entry {}

    /** A person has taken their seat back. */
    record Returned(int seat) implements Entry {}

    /**
     * A proposal is open, in place of any other.
     *
     * @param closedByEntry false in older journals, where any person's step closed it with no entry
     */
    record Proposed(Proposal proposal, boolean closedByEntry) implements Entry {}

    /** One refusal drops the open proposal. */
    record Answered(int seat, boolean accept) implements Entry {}

    /** The open proposal is about to be carried out, or the match is over. */
    record ProposalClosed() implements Entry {}

    /** Something other than an answer has dropped the open proposal. */
    record ProposalLapsed() implements Entry {}

    /** What each seat's clock shows now. */
    record Clocked(List<Long> millisLeft) implements Entry {}

    /** One person adds to another's clock. */
    record TimeGiven(int seat, int to, long seconds) implements Entry {}

    /** A line of chat for every seat. */
    record Said(String player, String text) implements Entry {}

    /** A line of chat for those who have these seats now. */
    record SaidToTeam(String player, String text, List<Integer> seats) implements Entry {}

    /** A request with an id has been carried out. The entries that it made come before this one. */
    record Requested(String player, String id) implements Entry {}

    /** The seat's timer runs from now, with so many milliseconds used already. */
    record TimerRestarted(int seat, long used) implements Entry {}

    /**
     * The seat's timer is held, with so many milliseconds used, while a shared screen is passed to its person.
     *
     * @param held how much of {@link Timer#LONGEST_HOLD} earlier covers in this decision have taken
     */
    record Covered(int seat, long used, long held) implements Entry {}

    /** So many decisions in a row have timed out with nobody watching. */
    record Missed(int count) implements Entry {}

    /** The game cannot go on. */
    record Suspended(Suspension reason) implements Entry {}

    /** The match goes on, after a suspension or after everyone had left. Timers are fresh unless later entries set them. */
    record Resumed() implements Entry {}

    /** The match is over. The outcome is kept so that it can be shown without the game; schema 1 kept none. */
    record Finished(List<Placing> outcome) implements Entry {}

    /** The match with this id follows. */
    record RematchOffered(int seat, String id) implements Entry {}
}

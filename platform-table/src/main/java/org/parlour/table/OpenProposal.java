package org.parlour.table;

import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;

/**
 * A question to the people at the table, which each answers with an {@link Action.Answer}.
 *
 * @param player whom it would replace; for other kinds, the proposer
 * @param undoes the first lines of your log that a take-back would remove
 */
public record OpenProposal(String id, ProposalKind kind, Seat by, Seat player, Seats waitingFor, List<Text> undoes) {}

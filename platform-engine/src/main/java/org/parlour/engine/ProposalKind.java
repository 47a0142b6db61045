package org.parlour.engine;

import java.util.Locale;

/** What the other people at a table can be asked to agree to. */
public enum ProposalKind {
    /** Goes back to the proposer's last own choice. */
    TAKE_BACK,
    /** Ends the match as a draw. */
    END,
    /** Gives an absent person's seat to a bot. */
    REPLACE;

    /** As requests and text keys spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

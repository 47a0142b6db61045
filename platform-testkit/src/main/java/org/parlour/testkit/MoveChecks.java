package org.parlour.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;

/** Checks that moves can be told apart, typed and refused. */
final class MoveChecks {
    private static final int MOST_REMEMBERED = 5_000;
    private static final int TRIED = 40;
    private static final List<String> BAD_ENDINGS = List.of("", " ?", " 0", " -1", " 99999999999", " a b c");

    private final Findings findings;
    private final TextChecks text;
    private final SplittableRandom random;
    /** How each move's text reads when it is typed. Moves from other positions are the likeliest mistakes in this one. */
    private final Map<String, String> typed = new HashMap<>();

    private final List<String> known = new ArrayList<>();

    MoveChecks(Findings findings, TextChecks text, SplittableRandom random) {
        this.findings = findings;
        this.text = text;
        this.random = random;
    }

    void check(MatchUnderTest match, Seat seat) {
        List<Move> moves = match.moves(seat);
        Set<String> legal = new HashSet<>();
        for (Move move : moves) {
            text.check(move.label());
            if (!legal.add(asTyped(move))) {
                throw findings.fatal("moves.same-text", MatchConfig.name(seat), move.text());
            }
        }
        checkCompounds(match, seat);
        if (!match.phase().acting().contains(seat)) {
            return;
        }
        Move timeout = match.state().timeoutMove(seat);
        if (!legal.contains(asTyped(timeout))) {
            findings.add("moves.timeout", MatchConfig.name(seat), timeout.text());
        }
        List<String> sensible =
                match.state().sensibleMoves(seat).stream().map(this::asTyped).toList();
        if (sensible.isEmpty() || !legal.containsAll(sensible)) {
            findings.add("moves.sensible", MatchConfig.name(seat), Spelling.echo(sensible.toString()));
        }
    }

    private void checkCompounds(MatchUnderTest match, Seat seat) {
        List<Compound<Move>> compounds = match.state().compounds(seat);
        for (Compound<Move> compound : compounds) {
            text.check(compound.label());
            for (Compound.Group<?> group : compound.groups()) {
                text.check(group.title());
                Compounds.counts(group).keySet().forEach(item -> text.check(item.label()));
            }
        }
        for (Move move : Compounds.sample(compounds, 2, Chance.seeded(compounds.isEmpty() ? 0 : random.nextLong()))) {
            if (!Compounds.find(compounds, move.text()).equals(Optional.of(move))) {
                throw findings.fatal("moves.compound", MatchConfig.name(seat), Spelling.echo(move.text()));
            }
        }
    }

    /** Tries text that is no legal move of the seat's, and gives what was tried. */
    List<String> refused(MatchUnderTest match, Seat seat) {
        Set<String> tried = new LinkedHashSet<>(List.of("", "?"));
        for (int count = 0; count < TRIED; count++) {
            tried.add(known.get(random.nextInt(known.size())));
        }
        String verb = known.get(random.nextInt(known.size())).split(" ", 2)[0];
        BAD_ENDINGS.forEach(ending -> tried.add(verb + ending));
        match.moves(seat).forEach(move -> tried.remove(asTyped(move)));
        List<Compound<Move>> compounds = match.state().compounds(seat);
        tried.removeIf(mistake -> Compounds.find(compounds, mistake).isPresent());
        for (String mistake : tried) {
            try {
                match.state().refusal(seat, mistake).ifPresent(text::check);
            } catch (Throwable e) {
                throw findings.fatal("refusal.throws", mistake, e.toString(), findings.place(e.getStackTrace()));
            }
        }
        return List.copyOf(tried);
    }

    private String asTyped(Move move) {
        String written = move.text();
        String tidy = typed.get(written);
        if (tidy == null) {
            tidy = Spelling.tidy(written);
            if (tidy.isEmpty()
                    || tidy.startsWith("/")
                    || (move.isDraftPart() && tidy.contains(";"))
                    || written.chars().anyMatch(Character::isISOControl)
                    || Limit.MOVE_TEXT.isExceededBy(written.length())) {
                findings.add("moves.text", Spelling.echo(written), Limit.MOVE_TEXT.most());
            }
            if (known.size() < MOST_REMEMBERED) {
                typed.put(written, tidy);
                known.add(tidy);
            }
        }
        return tidy;
    }
}

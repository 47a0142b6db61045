package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.pace.Pace.Plan;

/** A person is deciding. */
final class Asking implements Wait {
    private final Table table;
    private final Seat seat;
    private final List<Move> moves;
    private final Optional<Plan> plan;
    private final Optional<Deadline> planned;
    private final Optional<Deadline> timer;
    private final Deadline pause;
    private boolean confirmed;

    Asking(Table table, Seat seat) {
        this.table = table;
        this.seat = seat;
        this.moves = table.match().moves(seat);
        this.plan = table.plan(seat);
        this.planned = plan.map(Plan::after).map(table::after);
        this.timer = table.timer();
        this.pause = table.pause();
    }

    @Override
    public Seats viewer() {
        return Seats.of(seat);
    }

    @Override
    public Optional<Seat> mover() {
        return Optional.of(seat);
    }

    @Override
    public List<Move> moves() {
        return moves;
    }

    @Override
    public Text advice() {
        if (moves.size() > 1) {
            return Text.NONE;
        }
        return Text.of(
                isAutomatic() ? "parlour.play.automatic" : "parlour.play.enter",
                moves.get(0).label());
    }

    @Override
    public Optional<Long> secondsLeft() {
        return timer.map(Deadline::secondsLeft);
    }

    @Override
    public boolean answer(String line) {
        if (isAutomatic() && table.isHotSeat() && !pause.hasPassed()) {
            // The others are watching: an answer as quick as a key would tell them that there was no choice.
            confirmed = true;
            return false;
        }
        if (line.isEmpty()) {
            return moves.size() == 1 && table.play(seat, moves.get(0).text(), By.PLAYER);
        }
        return table.play(seat, meaning(line), By.PLAYER);
    }

    @Override
    public boolean isDue() {
        return (confirmed && pause.hasPassed())
                || planned.filter(Deadline::hasPassed).isPresent();
    }

    @Override
    public void expire() {
        plan.ifPresent(due -> table.playFor(seat, due.move(), due.by()));
    }

    private boolean isAutomatic() {
        return plan.filter(each -> each.by() == By.AUTO).isPresent();
    }

    /** A move may also be given by its label or without its first word, if no other could be meant. */
    private String meaning(String line) {
        String typed = Spelling.tidy(line);
        List<Move> meant =
                moves.stream().filter(move -> spellings(move).contains(typed)).toList();
        return meant.size() == 1 ? meant.get(0).text() : line;
    }

    private List<String> spellings(Move move) {
        String text = Spelling.tidy(move.text());
        return List.of(
                text,
                text.substring(text.indexOf(' ') + 1),
                Spelling.tidy(table.words().say(move.label())));
    }
}

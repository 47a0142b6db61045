package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.input.Spelling;

/** A person is deciding. */
final class PersonTurn extends Wait {
    PersonTurn(LocalMatch local, Seat seat) {
        super(local, seat);
    }

    @Override
    Seats viewer() {
        return Seats.of(seat);
    }

    @Override
    Optional<Seat> mover() {
        return Optional.of(seat);
    }

    @Override
    Text advice() {
        String key = isAutomatic() ? "parlour.play.automatic" : "parlour.play.enter";
        return hasOneMove() ? Text.of(key, moves().get(0).label()) : Text.NONE;
    }

    @Override
    boolean answer(String line) {
        if (isAutomatic() && local.isHotSeat()) {
            // The others are watching: an answer as quick as a key would tell them that there was no choice.
            local.send(new Command.Hurry(seat));
            return false;
        }
        if (line.isEmpty()) {
            return hasOneMove() && play(moves().get(0).text());
        }
        return play(meaning(line));
    }

    private boolean play(String text) {
        Optional<Move> toConfirm =
                local.isLive() ? local.match().findMove(seat, text).filter(Move::needsConfirmation) : Optional.empty();
        if (toConfirm.isPresent()
                && !confirms("parlour.play.confirm.move", toConfirm.get().label())) {
            local.tell("parlour.play.going-on");
            return false;
        }
        return local.play(seat, text);
    }

    private boolean isAutomatic() {
        return effects().anyMatch(effect -> effect instanceof Alarm alarm && alarm.by() == By.AUTO);
    }

    /** A move may also be given by its label or without its first word, if no other could be meant. */
    private String meaning(String line) {
        String typed = Spelling.tidy(line);
        List<Move> meant =
                moves().stream().filter(move -> spellings(move).contains(typed)).toList();
        return meant.size() == 1 ? meant.get(0).text() : line;
    }

    private List<String> spellings(Move move) {
        String text = Spelling.tidy(move.text());
        return List.of(
                text,
                text.substring(text.indexOf(' ') + 1),
                Spelling.tidy(local.words().say(move.label())));
    }
}

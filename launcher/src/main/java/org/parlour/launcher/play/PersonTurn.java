package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Draft;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.input.Spelling;

/** A person is deciding. */
final class PersonTurn extends Wait {
    private Optional<Draft> draft = Optional.empty();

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
    Optional<Draft> draft() {
        return draft;
    }

    @Override
    boolean goBack() {
        boolean begun = draft.isPresent();
        List<String> parts = parts();
        draft = parts.size() > 1 ? Optional.of(attempt(parts.subList(0, parts.size() - 1))) : Optional.empty();
        return begun;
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
            return hasOneMove() && add(moves().get(0).text());
        }
        return add(meaning(line));
    }

    /** Takes the move, or a part of one: the next, or else one in place of an earlier part. */
    private boolean add(String typed) {
        List<String> parts = parts();
        Draft next = attempt(followedBy(parts, typed));
        for (int kept = parts.size() - 1; kept >= 0 && next.refusal().isPresent(); kept--) {
            Draft changed = attempt(followedBy(parts.subList(0, kept), typed));
            next = changed.refusal().isEmpty() && !changed.complete() ? changed : next;
        }
        if (next.refusal().isPresent()) {
            local.presenter().tell(local.words().say(next.refusal().get().reason()));
            return false;
        } else if (next.complete()) {
            return play(next.text());
        }
        draft = Optional.of(next);
        return false;
    }

    private List<String> parts() {
        return draft.stream()
                .flatMap(begun -> begun.parts().stream())
                .map(Move::text)
                .toList();
    }

    private static List<String> followedBy(List<String> parts, String next) {
        return Stream.concat(parts.stream(), Stream.of(next)).toList();
    }

    private Draft attempt(List<String> parts) {
        return local.match().draft(seat, String.join("; ", parts));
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
        if (meant.size() == 1) {
            return meant.get(0).text();
        }
        // Beside other moves, a slip in typing one of those would pass for free text.
        List<Compound<?>> sole = compounds().stream()
                .filter(compound -> moves().isEmpty() || !Compounds.takesText(compound))
                .toList();
        String whole = sole.size() == 1 ? sole.get(0).groups().get(0).word() + " " + line : line;
        return sole.size() == 1
                        && Compounds.meant(sole, line).isEmpty()
                        && sole.get(0).read(whole).isPresent()
                ? whole
                : line;
    }

    private List<String> spellings(Move move) {
        String text = Spelling.tidy(move.text());
        return List.of(
                text,
                text.substring(text.indexOf(' ') + 1),
                Spelling.tidy(local.words().say(move.label())));
    }
}

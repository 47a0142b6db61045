package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Draft;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.input.Compounds;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.MatchRenderer;
import org.parlour.launcher.draw.Styles;

/** What a session is waiting for at one seat. It ends with a line that is typed, or by the coordinator's alarm. */
abstract sealed class Wait permits PersonTurn, HandOver, BotTurn {
    final LocalMatch local;
    final Seat seat;

    /** Seats that must decide at once take the screen in turn, so this one's time starts now. */
    Wait(LocalMatch local, Seat seat) {
        this.local = local;
        this.seat = seat;
        local.send(new Command.Call(seat));
    }

    /** Whose secrets may be shown meanwhile. */
    abstract Seats viewer();

    /** What to do, besides choosing a move. */
    abstract Text advice();

    /** Takes a line that is not a command, and says whether the wait is over. */
    abstract boolean answer(String line);

    /** The person who may move now. */
    Optional<Seat> mover() {
        return Optional.empty();
    }

    /** The move that that person is putting together. */
    Optional<Draft> draft() {
        return Optional.empty();
    }

    /** Drops the last part of the draft, and says whether there was one. */
    boolean goBack() {
        return false;
    }

    /** That person's legal moves, but for those that are only examples of a compound move. */
    List<Move> moves() {
        List<Move> listed = draft().map(Draft::moves)
                .or(() -> mover().map(local.match()::moves))
                .orElse(List.of());
        return Compounds.notBuiltBy(compounds(), listed);
    }

    List<Compound<?>> compounds() {
        return draft().map(Draft::compounds)
                .or(() -> mover().map(local.match()::compounds))
                .orElse(List.of());
    }

    /** How those are written. */
    List<AttributedString> compounds(int columns) {
        return compounds().stream()
                .flatMap(compound ->
                        Lines.wrap(Lines.of(local.words().say(Compounds.describe(compound)), Styles.TYPED), columns, 2)
                                .stream())
                .toList();
    }

    /** Whether that person has no choice. */
    boolean hasOneMove() {
        return moves().size() == 1 && compounds().isEmpty();
    }

    /** What is under way besides the question: a draft, or chances to move out of turn. */
    List<Text> remarks() {
        List<Text> remarks = new ArrayList<>();
        draft().ifPresent(draft -> {
            remarks.add(Text.of("parlour.play.draft", draft.text()));
            draft.lines().stream().reduce(Text::then).ifPresent(remarks::add);
        });
        Seats others = local.match().phase().optionalSeats();
        if (local.people().size() > 1 && others.overlaps(local.people()) && draft().isEmpty()) {
            remarks.add(Text.of("parlour.play.out-of-turn.anyone"));
        } else if (others.overlaps(local.people()) && draft().isEmpty()) {
            Seat person = local.people().first();
            List<Compound<?>> compounds = local.match().compounds(person);
            List<Object> moves = new ArrayList<>(
                    Compounds.notBuiltBy(compounds, local.match().moves(person)));
            compounds.forEach(compound -> moves.add(Compounds.describe(compound)));
            if (!moves.isEmpty()) {
                remarks.add(Text.of("parlour.play.out-of-turn", moves));
            }
        }
        return remarks;
    }

    MatchRenderer renderer() {
        return new MatchRenderer(local.match(), viewer(), local.environment().language(), draft());
    }

    /** What ends the wait if nothing is typed, the earliest first. */
    Stream<Effect> effects() {
        return local.effects(seat);
    }

    boolean isDue() {
        return effects().anyMatch(effect -> effect.at() <= local.now());
    }

    /** Does what has fallen due, which ends the wait. */
    void expire() {
        effects().findFirst().map(Alarm.class::cast).ifPresent(local::ring);
    }

    /** Asks a question that is answered with yes or no, and takes a timeout as no. */
    boolean confirms(String question, Object subject) {
        local.tell(question, subject);
        local.presenter().present(this);
        return local.environment().agrees(() -> mover().isPresent() && isDue());
    }

    /** Lets go of any work in hand. */
    void abandon() {}
}

package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.Move;
import org.parlour.engine.Action;
import org.parlour.engine.Refusal;
import org.parlour.table.Snapshot;

/** Shows a table and takes what is typed, until the match ends or the people leave. */
final class Session {
    private static final int MOST_OFFERED = 4;

    private final Dialog dialog;
    private final Mode mode;
    private final Commands commands;

    Session(Dialog dialog, Mode mode) {
        this.dialog = dialog;
        this.mode = mode;
        this.commands = new Commands(dialog, mode);
    }

    void run() {
        for (Snapshot seen = dialog.refresh(); !mode.ends(seen) && !dialog.isLeaving(); seen = dialog.refresh()) {
            if (dialog.environment.isLive() || needsAnswer(seen)) {
                Turn turn = dialog.turn(mode.remarks(seen));
                List<String> completions = Stream.concat(mode.commands().stream(), turn.completions())
                        .toList();
                dialog.read(turn, completions).ifPresent(line -> take(line, turn));
            } else if (seen.handOver().isPresent()) {
                dialog.act(seen, new Action.Cover(false));
            } else {
                dialog.awaitChange();
            }
        }
        dialog.finish();
    }

    private static boolean needsAnswer(Snapshot seen) {
        return seen.mustDecide()
                || seen.proposal()
                        .filter(open ->
                                seen.you().filter(open.waitingFor()::contains).isPresent())
                        .isPresent();
    }

    private void take(String line, Turn turn) {
        Snapshot seen = turn.seen();
        if (SlashCommand.isCommand(line)) {
            commands.run(SlashCommand.of(line), turn);
        } else if (seen.handOver().isPresent()) {
            // A move is what the last player was still typing, not the next one's arrival.
            if (line.isEmpty()) {
                dialog.act(seen, new Action.Cover(false));
            }
        } else if (line.isEmpty()) {
            if (turn.hasOneMove()) {
                play(turn.moves().get(0).text(), turn).ifPresent(this::tell);
            } else if (turn.mover().isEmpty()) {
                mode.skipPause();
            }
        } else if (seen.decision().isEmpty() && !seen.acting().isEmpty()) {
            dialog.tell("parlour.play.not-yet", seen.acting());
        } else {
            play(line, turn).ifPresent(refusal -> pick(line, turn, refusal));
        }
    }

    /** The game's own spellings come first. Only what it refuses is read as a number, or as words on the screen. */
    private void pick(String typed, Turn turn, Refusal refusal) {
        MovePicker picker = new MovePicker(turn);
        List<Move> meant = picker.meant(typed);
        if (meant.isEmpty()) {
            tell(refusal);
        } else if (meant.size() == 1) {
            play(meant.get(0).text(), turn).ifPresent(this::tell);
        } else {
            List<String> numbers = picker.numbers();
            Stream<String> listed = meant.stream()
                    .limit(MOST_OFFERED)
                    .map(move -> numbers.get(turn.moves().indexOf(move)) + " "
                            + turn.words().say(move.label()));
            dialog.tell(
                    meant.size() > MOST_OFFERED ? "parlour.play.which.more" : "parlour.play.which",
                    listed.collect(Collectors.joining(" · ")));
        }
    }

    private void tell(Refusal refusal) {
        dialog.presenter.tell(dialog.words().say(refusal.reason()));
    }

    private Optional<Refusal> play(String typed, Turn turn) {
        Optional<Move> toConfirm = dialog.environment.isLive()
                ? dialog.await(dialog.table.findMove(turn.seen(), typed))
                        .flatMap(found -> found)
                        .filter(Move::needsConfirmation)
                : Optional.empty();
        boolean isMeant = !dialog.isLeaving()
                && toConfirm
                        .map(move -> dialog.isSure(turn, "parlour.play.confirm.move", move.label()))
                        .orElse(true);
        return isMeant
                ? dialog.await(dialog.table.play(turn.seen(), typed)).flatMap(refusal -> refusal)
                : Optional.empty();
    }
}

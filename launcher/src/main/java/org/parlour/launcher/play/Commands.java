package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.engine.input.Spelling;
import org.parlour.terminal.MatchRenderer;
import org.parlour.terminal.draw.Columns;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** The commands that every table has. Each shows only what the turn's snapshot does. */
record Commands(Dialog dialog, Mode mode) {
    private static final int ANY_HEIGHT = 10_000;

    void run(SlashCommand command, Turn turn) {
        MatchRenderer renderer = new MatchRenderer(turn.seen());
        Presenter presenter = dialog.presenter;
        int columns = dialog.environment.console().columns();
        switch (command.name()) {
            case "/quit", "/exit" -> dialog.leave();
            case "/help", "/?" -> presenter.page(help(turn));
            case "/moves" ->
                turn.mover()
                        .ifPresentOrElse(
                                seat -> presenter.page(moves(turn, columns)),
                                () -> dialog.tell("parlour.play.not-now"));
            case "/look" -> presenter.page(renderer.scene(columns, ANY_HEIGHT));
            case "/log" -> presenter.pageBackwards(renderer.log());
            default -> {
                if (mode.commands().contains(command.name())) {
                    mode.run(command, turn);
                } else {
                    dialog.tell(
                            "parlour.play.unknown-command",
                            Spelling.echo(command.name()),
                            Spelling.advice(command.name(), mode.commands()));
                }
            }
        }
    }

    private List<AttributedString> help(Turn turn) {
        List<AttributedString> lines = new ArrayList<>();
        if (!turn.seen().game().moves().isEmpty()) {
            lines.add(Lines.of(turn.seen().game().moves()));
        }
        lines.add(Lines.of(turn.words().say("parlour.play.help")));
        lines.add(AttributedString.EMPTY);
        lines.addAll(Columns.of(mode.commands().stream()
                .map(name -> List.of(
                        Lines.of(name, Styles.TYPED), Lines.of(turn.words().say(mode.helpKey(name.substring(1))))))
                .toList()));
        return lines;
    }

    private static List<AttributedString> moves(Turn turn, int columns) {
        List<AttributedString> lines = new ArrayList<>(turn.compounds(columns));
        Iterator<String> numbers = new MovePicker(turn).numbers().iterator();
        List<List<AttributedString>> rows = new ArrayList<>();
        for (Move move : turn.moves()) {
            rows.add(List.of(
                    Lines.of(numbers.next(), Styles.TYPED),
                    Lines.of(move.text(), Styles.TYPED),
                    Lines.of(MoveList.gloss(move, turn.words()))));
        }
        lines.addAll(Columns.of(rows));
        return lines;
    }
}

package org.parlour.launcher.play;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.Shell;
import org.parlour.launcher.draw.Columns;
import org.parlour.launcher.draw.Ink;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.Picture;
import org.parlour.launcher.games.RulesPage;

/** What can be typed at the prompt besides a move. Each shows only what the wait's viewer may see. */
final class Commands {
    static final List<String> NAMES =
            List.of("/help", "/moves", "/hint", "/look", "/log", "/rules", "/undo", "/save", "/quit");

    private static final int ANY_HEIGHT = 10_000;

    private final Table table;
    private final BotSeats bots;
    private final Words words;

    Commands(Table table, BotSeats bots) {
        this.table = table;
        this.bots = bots;
        this.words = table.words();
    }

    Progress run(Typed command, Wait wait) {
        Picture picture = new Picture(table.match(), wait.viewer(), table.room().language());
        Presenter presenter = table.presenter();
        switch (command.name()) {
            case "/quit", "/exit" -> {
                return Progress.LEAVING;
            }
            case "/undo" -> {
                return undo() ? Progress.MOVED_ON : Progress.WAITING;
            }
            case "/help", "/?" -> presenter.page(help());
            case "/moves" -> wait.mover().ifPresentOrElse(seat -> presenter.page(moves(wait)), this::notNow);
            case "/hint" -> wait.mover().ifPresentOrElse(this::hint, this::notNow);
            case "/look" -> presenter.page(picture.scene(columns(), ANY_HEIGHT));
            case "/log" -> presenter.pageBackwards(picture.log(-1));
            case "/rules" ->
                presenter.page(RulesPage.of(table.match().game(), table.room().language(), columns()));
            case "/save" -> save(command.argument(), wait);
            default ->
                table.tell(
                        "parlour.play.unknown-command",
                        Spelling.echo(command.name()),
                        Spelling.advice(command.name(), NAMES));
        }
        return Progress.WAITING;
    }

    private List<AttributedString> help() {
        List<AttributedString> lines = new ArrayList<>();
        words.pattern("moves").ifPresent(moves -> lines.add(Lines.of(moves)));
        lines.add(Lines.of(words.say("parlour.play.help")));
        lines.add(AttributedString.EMPTY);
        lines.addAll(Columns.of(NAMES.stream()
                .map(name -> List.of(
                        Lines.of(name, Ink.TYPED), Lines.of(words.say("parlour.play.help." + name.substring(1)))))
                .toList()));
        return lines;
    }

    private List<AttributedString> moves(Wait wait) {
        return Columns.of(wait.moves().stream()
                .map(move -> List.of(Lines.of(move.text(), Ink.TYPED), Lines.of(MoveList.gloss(move, words))))
                .toList());
    }

    private void hint(Seat seat) {
        Answer answer = bots.hint(seat);
        Move move = answer.move();
        if (answer.warning().isPresent()) {
            table.tell("parlour.play.no-hint");
        } else {
            table.tell("parlour.play.hint", MoveList.entry(move, words).toString());
        }
    }

    private void notNow() {
        table.tell("parlour.play.not-now");
    }

    /** With secrets between people, going back would let one of them act on what a move had revealed. */
    private boolean undo() {
        boolean undone = !table.isHotSeat() && table.undo();
        if (!undone) {
            table.tell(table.isHotSeat() ? "parlour.play.undo-secret" : "parlour.play.undo-nothing");
        }
        return undone;
    }

    private void save(String name, Wait wait) {
        SaveFile file = table.file();
        try {
            Path target = name.isEmpty() ? file.path() : path(name);
            if (file.wouldOverwrite(target) && !mayOverwrite(target, wait)) {
                table.tell("parlour.play.not-overwritten", target.toString());
                return;
            }
            file.saveAs(target, table.match().record());
            table.tell("parlour.play.saved", target.toString());
        } catch (InputException e) {
            table.presenter().warn(e.in(table.room().language()));
        } catch (InvalidPathException e) {
            table.tell("parlour.play.bad-name", Spelling.echo(name));
        }
    }

    /** No shell has read the name, but people write it as for one. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return name.startsWith("~/") ? Shell.home().resolve(name.substring(2)) : Path.of(name);
    }

    private boolean mayOverwrite(Path target, Wait wait) {
        if (!table.isLive()) {
            return false;
        }
        table.tell("parlour.play.overwrite", target.toString());
        table.presenter().present(wait);
        return table.room().agrees(() -> wait.mover().isPresent() && wait.isDue());
    }

    private int columns() {
        return table.room().console().columns();
    }
}

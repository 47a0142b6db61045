package org.parlour.launcher.play;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.engine.Step;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.coordinator.Action;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.ShellSyntax;
import org.parlour.launcher.draw.Columns;
import org.parlour.launcher.draw.Lines;
import org.parlour.launcher.draw.MatchRenderer;
import org.parlour.launcher.draw.Styles;
import org.parlour.launcher.games.RulesPage;

/** What can be typed at the prompt besides a move. Each shows only what the wait's viewer may see. */
final class Commands {
    static final List<String> NAMES = List.of(
            "/help", "/moves", "/hint", "/look", "/log", "/rules", "/undo", "/as", "/resign", "/end", "/save", "/quit");

    private static final int ANY_HEIGHT = 10_000;

    private final LocalMatch local;
    private final LocalBots bots;
    private final Words words;

    Commands(LocalMatch local, LocalBots bots) {
        this.local = local;
        this.bots = bots;
        this.words = local.words();
    }

    Progress run(SlashCommand command, Wait wait) {
        MatchRenderer renderer = wait.renderer();
        Presenter presenter = local.presenter();
        switch (command.name()) {
            case "/quit", "/exit" -> {
                return Progress.LEAVING;
            }
            case "/undo" -> {
                return !wait.goBack() && undo() ? Progress.MOVED_ON : Progress.WAITING;
            }
            case "/as" -> {
                return playAs(command.argument()) ? Progress.MOVED_ON : Progress.WAITING;
            }
            case "/resign", "/end" -> {
                return endEarly(command, wait) ? Progress.MOVED_ON : Progress.WAITING;
            }
            case "/help", "/?" -> presenter.page(help());
            case "/moves" -> wait.mover().ifPresentOrElse(seat -> presenter.page(moves(wait)), this::notNow);
            case "/hint" -> wait.mover().ifPresentOrElse(this::hint, this::notNow);
            case "/look" -> presenter.page(renderer.scene(columns(), ANY_HEIGHT));
            case "/log" -> presenter.pageBackwards(renderer.log(-1));
            case "/rules" ->
                presenter.page(
                        RulesPage.of(local.match().game(), local.environment().language(), columns()));
            case "/save" -> save(command.argument(), wait);
            default ->
                local.tell(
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
                        Lines.of(name, Styles.TYPED), Lines.of(words.say("parlour.play.help." + name.substring(1)))))
                .toList()));
        return lines;
    }

    private List<AttributedString> moves(Wait wait) {
        List<AttributedString> lines = new ArrayList<>(wait.compounds(columns()));
        lines.addAll(Columns.of(wait.moves().stream()
                .map(move -> List.of(Lines.of(move.text(), Styles.TYPED), Lines.of(MoveList.gloss(move, words))))
                .toList()));
        return lines;
    }

    private void hint(Seat seat) {
        Answer answer;
        try {
            answer = bots.hint(seat);
        } catch (InputException e) {
            local.presenter().tell(e.in(local.environment().language()));
            return;
        }
        Move move = answer.move();
        if (answer.warning().isPresent()) {
            local.tell("parlour.play.no-hint");
        } else {
            local.tell("parlour.play.hint", MoveList.entry(move, words).toString());
        }
    }

    private void notNow() {
        local.tell("parlour.play.not-now");
    }

    private boolean undo() {
        List<Step> before = List.copyOf(local.match().steps());
        boolean undone = local.send(new Command.Undo());
        if (undone) {
            List<Step> after = local.match().steps();
            Step step = before.get(IntStream.range(0, after.size())
                    .filter(index -> !after.get(index).equals(before.get(index)))
                    .findFirst()
                    .orElse(after.size()));
            local.tell("parlour.play.undone", step.player(), step.move());
        }
        return undone;
    }

    /** A move out of turn. A name may have spaces, so it is the longest that the text begins with. */
    private boolean playAs(String typed) {
        String[] parts = typed.split("[\\s\\p{Z}]+", -1);
        for (int count = parts.length - 1; count > 0; count--) {
            String name = Spelling.tidy(String.join(" ", Arrays.copyOf(parts, count)));
            for (Seat seat : local.match().phase().optionalSeats()) {
                if (local.people().contains(seat)
                        && Spelling.tidy(local.match().name(seat)).equals(name)) {
                    String move = String.join(" ", Arrays.copyOfRange(parts, count, parts.length));
                    if (local.match().findMove(seat, move).isPresent()) {
                        return local.play(seat, move);
                    }
                    // The usual refusal would list the seat's moves to whoever is looking.
                    local.tell("parlour.play.as.refused", seat, Spelling.echo(move));
                    return false;
                }
            }
        }
        local.tell("parlour.play.as.who");
        return false;
    }

    private boolean endEarly(SlashCommand command, Wait wait) {
        Optional<Seat> person;
        try {
            person = command.argument().isEmpty()
                    ? typist(wait)
                    : Optional.of(local.match().seat(command.argument()));
        } catch (InputException e) {
            local.presenter().tell(e.in(local.environment().language()));
            return false;
        }
        if (person.isEmpty() || !local.people().contains(person.get())) {
            local.tell(
                    local.people().isEmpty() ? "parlour.play.only-bots" : "parlour.play.who",
                    command.name(),
                    local.people());
            return false;
        }
        Seat seat = person.get();
        if (local.isLive()
                && !wait.confirms("parlour.play.confirm." + command.name().substring(1), seat)) {
            local.tell("parlour.play.going-on");
            return false;
        }
        return command.name().equals(Step.END)
                ? local.end(seat)
                : local.send(new Command.Request(seat, new Action.Resign(), null));
    }

    /** Who must have typed a command, if that is clear. */
    private Optional<Seat> typist(Wait wait) {
        return wait.mover()
                .or(() ->
                        local.people().size() == 1 ? Optional.of(local.people().first()) : Optional.empty());
    }

    private void save(String name, Wait wait) {
        SaveFile file = local.file();
        try {
            Path target = name.isEmpty() ? file.path() : path(name);
            if (file.wouldOverwrite(target)
                    && !(local.isLive() && wait.confirms("parlour.play.overwrite", target.toString()))) {
                local.tell("parlour.play.not-overwritten", target.toString());
                return;
            }
            file.saveAs(target, local.record());
            local.tell("parlour.play.saved", target.toString());
        } catch (InputException e) {
            local.presenter().warn(e.in(local.environment().language()));
        } catch (InvalidPathException e) {
            local.tell("parlour.play.bad-name", Spelling.echo(name));
        }
    }

    /** No shell has read the name, but people write it as for one. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return name.startsWith("~/") ? ShellSyntax.home().resolve(name.substring(2)) : Path.of(name);
    }

    private int columns() {
        return local.environment().console().columns();
    }
}

package org.parlour.launcher.play;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.launcher.cli.ShellSyntax;
import org.parlour.launcher.games.RulesPage;
import org.parlour.table.LocalTable;
import org.parlour.table.LocalTableBuilder;
import org.parlour.table.Snapshot;
import org.parlour.table.TableSetup;

/** A session at a table in this process, whose people share the keyboard. */
record LocalMode(Game game, LocalTable table, SaveFile file, Dialog dialog) implements Mode {
    /** A table that saves to the file. A pipe has no timer, no clock, no automatic moves and no pauses, whatever the timing. */
    static LocalTableBuilder table(Game game, Timing timing, SaveFile file, Environment environment) {
        TableSetup setup = (environment.isLive() ? timing : Timing.NONE)
                .setup()
                .language(environment.language())
                .automaticMoves(environment.isLive());
        Consumer<Message> unsaved =
                cause -> environment.warn(environment.words().say("parlour.play.unsaved", cause));
        file.catchUp().ifPresent(unsaved);
        LocalTableBuilder table = LocalTable.of(game, setup)
                .saveWith(record -> file.tryToSave(record).ifPresent(unsaved))
                .onWarning(environment::warn);
        return environment.isLive() ? table : table.withoutPauses();
    }

    /** Plays until the match ends or the people leave. */
    static void play(Game game, LocalTable table, SaveFile file, Environment environment) {
        Dialog dialog = new Dialog(
                table,
                environment,
                seen -> people(seen).size() > 1 && seen.you().isPresent() ? table.snapshot(Seats.NONE) : seen);
        new Session(dialog, new LocalMode(game, table, file, dialog)).run();
    }

    @Override
    public List<String> commands() {
        return List.of(
                "/help", "/moves", "/hint", "/look", "/log", "/rules", "/undo", "/as", "/resign", "/end", "/save",
                "/quit");
    }

    @Override
    public String helpKey(String command) {
        return "parlour.play.help." + command;
    }

    @Override
    public void run(SlashCommand command, Turn turn) {
        switch (command.name()) {
            case "/hint" -> hint(turn);
            case "/rules" ->
                dialog.presenter.page(RulesPage.of(
                        game,
                        dialog.environment.language(),
                        dialog.environment.console().columns()));
            case "/undo" -> undo(turn.seen());
            case "/as" -> playAs(command.argument(), turn.seen());
            case "/save" -> save(command.argument(), turn);
            default -> endEarly(command, turn);
        }
    }

    @Override
    public void skipPause() {
        table.hurry();
    }

    @Override
    public List<Text> remarks(Snapshot seen) {
        return people(seen).size() > 1
                        && seen.optionalSeats().overlaps(people(seen))
                        && seen.draft().isEmpty()
                ? List.of(Text.of("parlour.play.out-of-turn.anyone"))
                : List.of();
    }

    @Override
    public boolean ends(Snapshot seen) {
        if (seen.status() == Snapshot.Status.FAILED) {
            Throwable fault = table.fault().orElseThrow();
            if (fault instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) fault;
        }
        // At the limit of steps a person who is asked for a line can still resign or end the match. Otherwise nothing
        // would ever happen.
        boolean asks = dialog.environment.isLive()
                ? !people(seen).isEmpty()
                : seen.mustDecide() || seen.handOver().isPresent();
        if (seen.notice().isPresent() && !asks) {
            String why = seen.words().say(seen.notice().get());
            throw new InputException(language -> why);
        }
        return seen.status() == Snapshot.Status.OVER;
    }

    private void hint(Turn turn) {
        if (turn.seen().mustDecide()) {
            dialog.await(table.hint(turn.seen()))
                    .ifPresent(hint -> dialog.tell(
                            "parlour.play.hint."
                                    + (hint.second().isEmpty()
                                            ? "only"
                                            : hint.certainty().name().toLowerCase(Locale.ROOT)),
                            MoveList.entry(hint.move(), turn.words()).toString(),
                            hint.second().map(Move::text).orElse("")));
        } else {
            dialog.tell("parlour.play.not-now");
        }
    }

    private void undo(Snapshot seen) {
        List<Step> before = table.record().steps();
        if (dialog.act(seen, new Action.Propose(ProposalKind.TAKE_BACK))) {
            List<Step> after = table.record().steps();
            IntStream.range(0, before.size())
                    .filter(index -> index >= after.size() || !after.get(index).equals(before.get(index)))
                    .mapToObj(before::get)
                    .findFirst()
                    .ifPresent(step -> dialog.tell("parlour.play.undone", step.player(), step.move()));
        }
    }

    /** A move out of turn. A name may have spaces, so it is the longest that the text begins with. */
    private void playAs(String typed, Snapshot seen) {
        List<String> words = List.of(typed.split("[\\s\\p{Z}]+", -1));
        for (int count = words.size() - 1; count > 0; count--) {
            Optional<Seat> seat =
                    person(String.join(" ", words.subList(0, count)), seen).filter(seen.optionalSeats()::contains);
            if (seat.isPresent()) {
                playAs(seat.get(), String.join(" ", words.subList(count, words.size())));
                return;
            }
        }
        dialog.tell("parlour.play.as.who");
    }

    private void playAs(Seat seat, String move) {
        Snapshot theirs = table.snapshot(Seats.of(seat));
        // The table's own refusal would list the seat's moves to whoever is looking.
        if (dialog.await(table.findMove(theirs, move)).flatMap(found -> found).isEmpty()
                || dialog.await(table.play(theirs, move))
                        .flatMap(refusal -> refusal)
                        .isPresent()) {
            dialog.tell("parlour.play.as.refused", seat, Spelling.echo(move));
        }
    }

    private void endEarly(SlashCommand command, Turn turn) {
        Seats people = people(turn.seen());
        Optional<Seat> person = command.argument().isEmpty()
                ? turn.seen().you().filter(people::contains)
                : person(command.argument(), turn.seen());
        if (person.isEmpty()) {
            dialog.tell(people.isEmpty() ? "parlour.play.only-bots" : "parlour.play.who", command.name(), people);
        } else if (dialog.isSure(turn, "parlour.play.confirm." + command.name().substring(1), person.get())) {
            dialog.act(
                    table.snapshot(Seats.of(person.get())),
                    command.name().equals(Step.END) ? new Action.Propose(ProposalKind.END) : new Action.Resign());
        }
    }

    private void save(String name, Turn turn) {
        try {
            Path target = name.isEmpty() ? file.path() : path(name);
            if (file.wouldOverwrite(target)
                    && !(dialog.environment.isLive()
                            && dialog.confirms(turn, "parlour.play.overwrite", target.toString()))) {
                dialog.tell("parlour.play.not-overwritten", target.toString());
                return;
            }
            file.saveAs(target);
            dialog.tell("parlour.play.saved", target.toString());
        } catch (InputException e) {
            dialog.presenter.warn(e.in(dialog.environment.language()));
        } catch (InvalidPathException e) {
            dialog.tell("parlour.play.bad-name", Spelling.echo(name));
        }
    }

    /** No shell has read the name, but people write it as for one. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return name.startsWith("~/") ? ShellSyntax.home().resolve(name.substring(2)) : Path.of(name);
    }

    private static Optional<Seat> person(String name, Snapshot seen) {
        return people(seen).toList().stream()
                .filter(seat ->
                        Spelling.tidy(seen.players().get(seat.index()).name()).equals(Spelling.tidy(name)))
                .findFirst();
    }

    /** The seats that no bot plays. */
    private static Seats people(Snapshot seen) {
        Seats people = Seats.NONE;
        for (Seat seat : Seats.all(seen.players().size())) {
            people = seen.players().get(seat.index()).bot().isEmpty() ? people.with(seat) : people;
        }
        return people;
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.InputException;
import org.parlour.launcher.games.MarkdownLines;
import org.parlour.table.OpenProposal;
import org.parlour.table.Participant;
import org.parlour.table.RemoteTable;
import org.parlour.table.Snapshot;
import org.parlour.terminal.draw.Lines;

/** A session at a table on a server, where each person has a screen of their own. */
final class RemoteMode implements Mode {
    private static final List<String> AS_LOCAL = List.of("help", "moves", "look", "log");

    private final RemoteTable table;
    private final Dialog dialog;
    private Optional<RemoteTable> rematch = Optional.empty();

    private RemoteMode(RemoteTable table, Dialog dialog) {
        this.table = table;
        this.dialog = dialog;
    }

    /** Plays until the person leaves, and gives the table of the rematch if that is where they go. */
    static Optional<RemoteTable> play(RemoteTable table, Environment environment) {
        Dialog dialog = new Dialog(table, environment, seen -> seen);
        if (!environment.isLive()) {
            warnOfNotices(table, dialog);
        }
        RemoteMode mode = new RemoteMode(table, dialog);
        new Session(dialog, mode).run();
        return mode.rematch;
    }

    /** A pipe shows nothing while it waits for the server, so it is told at once that the server is gone. */
    private static void warnOfNotices(RemoteTable table, Dialog dialog) {
        AtomicReference<String> last = new AtomicReference<>("");
        table.listen(Runnable::run, seen -> {
            String notice = seen.notice().map(seen.words()::say).orElse("");
            if (!last.getAndSet(notice).equals(notice)
                    && !notice.isEmpty()
                    && seen.status() != Snapshot.Status.FAILED) {
                dialog.presenter.warn(notice);
            }
        });
    }

    @Override
    public List<String> commands() {
        return List.of(
                "/help",
                "/moves",
                "/look",
                "/log",
                "/rules",
                "/say",
                "/team",
                "/chat",
                "/undo",
                "/change",
                "/yes",
                "/no",
                "/time",
                "/replace",
                "/leave",
                "/return",
                "/resign",
                "/end",
                "/start",
                "/rematch",
                "/link",
                "/quit");
    }

    @Override
    public String helpKey(String command) {
        return (AS_LOCAL.contains(command) ? "parlour.play.help." : "parlour.join.help.") + command;
    }

    @Override
    public void run(SlashCommand command, Turn turn) {
        Snapshot seen = turn.seen();
        switch (command.name()) {
            case "/rules" ->
                dialog.presenter.page(MarkdownLines.of(
                        seen.game().rules().isEmpty()
                                ? "# " + seen.game().name()
                                : seen.game().rules(),
                        dialog.environment.console().columns()));
            case "/chat" ->
                dialog.presenter.pageBackwards(seen.chat().stream()
                        .map(line -> Lines.of(turn.words().say(Presenter.chat(line))))
                        .toList());
            case "/link" ->
                dialog.presenter.page(List.of(Lines.of(turn.words().say("parlour.join.link")), Lines.of(table.link())));
            case "/rematch" -> {
                rematch = dialog.await(table.rematch()).map(RemoteTable.class::cast);
                rematch.ifPresent(any -> dialog.leave());
            }
            default -> action(command, turn).ifPresent(action -> dialog.act(seen, action));
        }
    }

    private Optional<Action> action(SlashCommand command, Turn turn) {
        Snapshot seen = turn.seen();
        String argument = command.argument();
        Action action = switch (command.name()) {
            case "/say", "/team" -> new Action.Say(argument, command.name().equals("/team"));
            case "/undo" -> new Action.Propose(ProposalKind.TAKE_BACK);
            case "/change" -> new Action.Change();
            case "/yes", "/no" ->
                new Action.Answer(
                        seen.proposal().map(OpenProposal::id).orElse(""),
                        command.name().equals("/yes"));
            case "/time" -> new Action.GiveTime(argument);
            case "/replace" -> new Action.Propose(ProposalKind.REPLACE, argument);
            case "/leave" -> new Action.Leave(argument.isEmpty() ? Bots.USUAL : argument);
            case "/return" -> new Action.Return();
            case "/resign" -> new Action.Resign();
            case "/end" -> new Action.Propose(ProposalKind.END);
            default -> new Action.Start();
        };
        if (argument.isEmpty() && List.of("/say", "/team", "/time", "/replace").contains(command.name())) {
            dialog.tell(helpKey(command.name().substring(1)));
            return Optional.empty();
        }
        boolean asksFirst = action instanceof Action.Resign
                && seen.status() == Snapshot.Status.PLAYING
                && seen.you().isPresent();
        return Optional.of(action)
                .filter(any -> !asksFirst
                        || dialog.isSure(
                                turn, "parlour.play.confirm.resign", seen.you().orElseThrow()));
    }

    @Override
    public List<Text> remarks(Snapshot seen) {
        List<Text> remarks = new ArrayList<>();
        Optional<Participant.State> own =
                seen.you().map(seat -> seen.players().get(seat.index()).state());
        if (seen.status() == Snapshot.Status.WAITING) {
            remarks.add(Text.of(
                    own.equals(Optional.of(Participant.State.HOST)) ? "parlour.join.hosting" : "parlour.join.waiting"));
            seen.invitation()
                    .ifPresent(link -> remarks.addAll(List.of(Text.of("parlour.join.invitation"), Text.plain(link))));
        } else if (own.isEmpty()) {
            remarks.add(Text.of("parlour.join.watching"));
        } else if (seen.status() == Snapshot.Status.OVER) {
            remarks.add(Text.of("parlour.join.over"));
        } else if (own.get() == Participant.State.LEFT || own.get() == Participant.State.REPLACED) {
            remarks.add(Text.of("parlour.join.away"));
        }
        seen.proposal().ifPresent(open -> remarks.addAll(proposal(open, seen)));
        for (Action offer : seen.offers()) {
            if (offer instanceof Action.Propose proposal
                    && proposal.player() != null
                    && proposal.kind() == ProposalKind.REPLACE) {
                remarks.add(Text.of("parlour.join.absent", proposal.player()));
            } else if (offer instanceof Action.Change) {
                remarks.add(Text.of("parlour.join.change"));
            }
        }
        return remarks;
    }

    private static List<Text> proposal(OpenProposal open, Snapshot seen) {
        Text asked = Text.of("parlour.join.proposal." + open.kind().word(), open.by(), open.player());
        Text next = seen.you().filter(open.waitingFor()::contains).isPresent()
                ? Text.of("parlour.join.answer", asked)
                : Text.of("parlour.join.unanswered", asked, open.waitingFor());
        return open.undoes().isEmpty()
                ? List.of(next)
                : List.of(next, Text.of("parlour.join.undoes", open.undoes().get(0)));
    }

    /** A terminal stays when the match is over, for the chat and a rematch. */
    @Override
    public boolean ends(Snapshot seen) {
        if (seen.status() == Snapshot.Status.FAILED) {
            String why = seen.words().say(seen.notice().orElseThrow());
            throw new InputException(language -> why);
        }
        return seen.status() == Snapshot.Status.OVER && !dialog.environment.isLive();
    }
}

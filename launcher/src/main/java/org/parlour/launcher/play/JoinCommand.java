package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import org.parlour.engine.text.InputException;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.table.Participant;
import org.parlour.table.RemoteTable;
import org.parlour.table.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour join}. */
@Command(name = "join", description = "Play a match on a server, in this terminal.", sortOptions = false)
public final class JoinCommand implements Runnable {
    @Parameters(paramLabel = "LINK", description = "An invitation, a seat's link or a link to watch.")
    private String link = "";

    @Option(names = "--name", paramLabel = "NAME", description = "Your name. The same name leads back to your seat.")
    private Optional<String> name = Optional.empty();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        try (Console console = Console.open()) {
            Environment environment = new Environment(console, common.language());
            Optional<RemoteTable> table = sit(environment);
            while (table.isPresent()) {
                table = play(table.get(), environment);
            }
        }
    }

    /** None if the person leaves when they are asked for their name. */
    private Optional<RemoteTable> sit(Environment environment) {
        RemoteTable linked = RemoteTable.open(link, common.language());
        Snapshot seen = linked.snapshot();
        if (seen.you().isPresent() || (name.isEmpty() && link.contains("#/watch/"))) {
            return Optional.of(linked);
        }
        SavedSeats saved = new SavedSeats(SaveFolder.usual(), linked.link());
        boolean admits = seen.invitation().isPresent();
        if (name.isEmpty() && !admits && saved.only().isEmpty()) {
            return Optional.of(linked);
        }
        linked.close();
        if (name.isPresent()) {
            return Optional.of(join(name.get(), saved));
        } else if (admits && environment.isLive()) {
            return askForName(seen, saved, environment);
        }
        return Optional.of(RemoteTable.open(
                saved.only().orElseThrow(() -> environment.words().refuse("parlour.join.name")), common.language()));
    }

    private Optional<RemoteTable> askForName(Snapshot seen, SavedSeats saved, Environment environment) {
        Console console = environment.console();
        List<String> there = seen.players().stream()
                .filter(player -> player.state() != Participant.State.OPEN)
                .map(Participant::name)
                .toList();
        console.say(
                there.isEmpty()
                        ? seen.game().name()
                        : environment
                                .words()
                                .say("parlour.join.invited", seen.game().name(), there));
        while (console.read(Prompt.of(environment.words().say("parlour.join.prompt") + " ", List.of()))
                instanceof ReadResult.Line line) {
            try {
                return Optional.of(join(line.text(), saved));
            } catch (InputException e) {
                console.say(e.in(common.language()));
            }
        }
        return Optional.empty();
    }

    private RemoteTable join(String person, SavedSeats saved) {
        try {
            return RemoteTable.join(saved.of(person).orElse(link), person, common.language());
        } catch (InputException e) {
            if (saved.of(person).isEmpty()) {
                throw e;
            }
            // The host may have freed the seat since.
            return RemoteTable.join(link, person, common.language());
        }
    }

    private Optional<RemoteTable> play(RemoteTable table, Environment environment) {
        Snapshot first = table.snapshot();
        Optional<String> comeBack = first.you()
                .map(seat -> remember(first.players().get(seat.index()).name(), table.link()));
        try (table) {
            Optional<RemoteTable> rematch = RemoteMode.play(table, environment);
            if (comeBack.isPresent() && table.snapshot().status() != Snapshot.Status.OVER) {
                environment.console().say(environment.words().say("parlour.join.kept"));
                environment.console().say("  " + comeBack.get());
            }
            return rematch;
        }
    }

    /** Gives the command that leads back. It has no token if that can be helped, since other accounts can read a command. */
    private String remember(String person, String seatLink) {
        return new SavedSeats(SaveFolder.usual(), seatLink).add(person, seatLink)
                ? common.commandLine("join", SavedSeats.matchLink(seatLink), "--name", person)
                : common.commandLine("join", seatLink);
    }
}

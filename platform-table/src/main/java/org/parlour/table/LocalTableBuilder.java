package org.parlour.table;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.SeatNames;
import org.parlour.engine.text.InputException;
import org.parlour.host.records.Records;

/** The choices that only a {@link LocalTable} has. */
public final class LocalTableBuilder {
    final Game game;
    final TableSetup setup;
    Bots bots = Bots.builtIn();
    long seed = new SecureRandom().nextLong();
    boolean pauses = true;
    Consumer<String> warnings = System.err::println;
    Scheduler scheduler = new SystemScheduler();
    Dice dice = Chance.secure();
    private @Nullable MatchRecord resumed;

    /** Gives the way to save each match in turn: the first, and then any rematches. */
    Supplier<Consumer<MatchRecord>> savers = () -> record -> {};

    LocalTableBuilder(Game game, TableSetup setup) {
        this.game = game;
        this.setup = setup;
    }

    /** Uses these kinds of bot, such as a catalog's, in place of the built-in ones. */
    public LocalTableBuilder bots(Bots kinds) {
        bots = kinds;
        return this;
    }

    /** Goes on from where a record ends, with its players and options in place of the setup's. Clocks start full. */
    public LocalTableBuilder resume(MatchRecord record) {
        resumed = record;
        return this;
    }

    /** Replaces the file with the record after every step, before the step is shown. A failure is the snapshot's notice. */
    public LocalTableBuilder saveTo(Path file) {
        AtomicBoolean used = new AtomicBoolean();
        savers = () -> {
            Path own = used.getAndSet(true) ? numbered(file) : file;
            return record -> Records.save(record, own);
        };
        return this;
    }

    /** The same for a store of your own, which is called on the table's thread and is given any rematch's records too. */
    public LocalTableBuilder saveWith(Consumer<MatchRecord> store) {
        savers = () -> store;
        return this;
    }

    /** Uses these dice in place of {@linkplain Chance#secure() secure} ones. */
    public LocalTableBuilder dice(Dice chosen) {
        dice = chosen;
        return this;
    }

    /** Makes the bots' choices repeat, unless they stop by the clock. */
    public LocalTableBuilder botSeed(long chosen) {
        seed = chosen;
        return this;
    }

    /** For tests and scripts: seats decide one at a time in seat order, and bots and automatic moves do not pause. */
    public LocalTableBuilder withoutPauses() {
        pauses = false;
        return this;
    }

    /** Is told, on the table's thread, when a bot fails and the default move is played. By default that goes to standard error. */
    public LocalTableBuilder onWarning(Consumer<String> listener) {
        warnings = listener;
        return this;
    }

    /**
     * Starts the match. The setup or the record is played on this thread.
     *
     * @throws InputException if the setup or the record is refused
     */
    public LocalTable open() {
        LocalHost host = new LocalHost(this, resumed != null ? resumed : deal(), seed);
        if (resumed == null) {
            host.save();
        }
        return host.call(() -> host.addScreen(host.persons));
    }

    private MatchRecord deal() {
        if (setup.seats.stream().anyMatch(Occupant::vacant)) {
            throw AbstractTable.WORDS.refuse("table.local.guest");
        }
        List<Occupant> named = SeatNames.named(setup.seats, setup.language);
        Map<String, String> kinds = new LinkedHashMap<>();
        for (Occupant seat : named) {
            if (seat.bot() != null) {
                bots.player(game, seat.bot());
                kinds.put(Objects.requireNonNull(seat.name()), seat.bot());
            }
        }
        return Match.of(game)
                .players(SeatNames.players(named).toArray(new String[0]))
                .options(setup.options)
                .dice(dice)
                .start()
                .record()
                .withBots(kinds);
    }

    /** The first of {@code race-2.json}, {@code race-3.json} and so on that is free. */
    private static Path numbered(Path file) {
        return Stream.iterate(2, number -> number + 1)
                .map(number -> file.resolveSibling(
                        String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", "-" + number + "$1")))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
    }
}

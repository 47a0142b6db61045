package org.parlour.server.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Outage;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Proposal;
import org.parlour.engine.coordinator.Proposals;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.SeatNames;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.Suspensions;
import org.parlour.engine.coordinator.Time;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.server.games.SecretWords;
import org.parlour.server.store.EntryJsonTest;

/** Random commands, at made-up times, to a coordinator whose entries go through their stored form. */
class RandomCommandsTest {
    private static final int COMMANDS = 80;
    private static final int FLOOD = 60_000;
    private static final long PAUSE_SEED = 987_654_321_012L;

    private record Stored(Entry entry, long at) {}

    private record Audience(int team, List<String> tokenHashes) {}

    private final List<Stored> journal = new ArrayList<>();
    private final List<Outage> outages = new ArrayList<>();
    private final List<Command> sent = new ArrayList<>();
    private final Set<Command> played = new HashSet<>();

    /** Who was in the team that each line was said to, and which team that was. */
    private final Map<String, Audience> teamLines = new HashMap<>();

    private Game game;
    private SplittableRandom random;
    private Coordinator live;

    /** Another server, which catches up now and then. */
    private Coordinator follower;

    private Stopwatch stopwatch;
    private int followed;
    private long now;

    @Property(tries = 200, seed = "13")
    void theJournalRebuildsTheMatchNobodyGainsTimeOrASecretAndNobodyIsStuck(@ForAll long seed) {
        open(seed);
        for (int count = 0; count < COMMANDS; count++) {
            passTime();
            send(randomCommand());
            tryDraft();
            assertOnlyThoseWaitedForAreHurried();
            assertSameAsLive(catchUp(rebuilt(), 1));
            if (random.nextInt(4) == 0) {
                assertSameAsLive(catchUp(follower, followed));
                followed = journal.size();
            }
        }
        assertAnybodyCanFinishAlone();
        send(new Command.OfferRematch(Seat.FIRST, "next"));
        assertSameAsLive(catchUp(rebuilt(), 1));
        for (Class<?> kind : Entry.class.getPermittedSubclasses()) {
            Statistics.label(kind.getSimpleName())
                    .collect(journal.stream().anyMatch(stored -> kind.isInstance(stored.entry())))
                    .coverage(seen -> seen.check(true).count(times -> times > 0));
        }
        for (Class<?> kind : Action.class.getPermittedSubclasses()) {
            Statistics.label("Action." + kind.getSimpleName())
                    .collect(sent.stream()
                            .anyMatch(command ->
                                    command instanceof Command.Request request && kind.isInstance(request.action())))
                    .coverage(seen -> seen.check(true).count(times -> times > 0));
        }
    }

    @Property(tries = 3, seed = "13", edgeCases = EdgeCasesMode.NONE)
    void noFloodOfRequestsTakesMoreStorageOrMemoryThanTheLimitsAllow(@ForAll long seed) {
        open(seed, new Occupant("Flooder", null, "hash of flooder"));
        for (int count = 0; count < FLOOD; count++) {
            pass(3000);
            Seat seat = Seat.of(Math.max(0, live.match().players().indexOf("Flooder")));
            send(
                    random.nextInt(1000) == 0
                            ? randomCommand()
                            : new Command.Request(seat, pick(repeatableActions()), "request " + count));
        }

        // Each of four people has 100 more proposals, with their answers and ids. The clocks are noted at most once a
        // command.
        long reserve = 4 * 100 * 12;
        long clocked = journal.stream()
                .filter(stored -> stored.entry() instanceof Entry.Clocked)
                .count();
        assertThat(journal.size() - clocked)
                .isBetween(Limit.JOURNAL.most(), Limit.JOURNAL.most() + reserve)
                .isGreaterThan(clocked);
        assertThat(live.state().bytes()).isLessThan(512 * 1024);
        assertThat(reply(live, new Viewer(null, Locale.ENGLISH, OptionalInt.empty()))
                        .length())
                .isLessThan(16 * 1024);
        assertAnybodyCanFinishAlone();
    }

    private List<Action> repeatableActions() {
        return List.of(
                new Action.Say("字".repeat(500), game.info().hasTeamChat() && random.nextBoolean()),
                game.info().teams() > 0 && random.nextBoolean()
                        ? new Action.MoveToTeam(null, random.nextInt(2))
                        : new Action.DrawLots(random.nextBoolean()),
                new Action.Leave("random"),
                new Action.Return(),
                new Action.GiveTime(pick(live.match().players())),
                new Action.Propose(ProposalKind.TAKE_BACK, null));
    }

    private void open(long seed, Occupant... first) {
        random = new SplittableRandom(seed);
        Stream.of(journal, outages, sent, played, teamLines.keySet()).forEach(Collection::clear);
        game = new SecretWords(true, random.nextInt(3) == 0);
        List<Occupant> seats = SeatNames.named(
                IntStream.range(0, random.nextInt(game.info().minPlayers(), 5))
                        .mapToObj(index -> index < first.length
                                ? first[index]
                                : pick(List.of(
                                        new Occupant("Host " + index, null, "hash" + index),
                                        new Occupant(null, "random", null),
                                        new Occupant(null, null, null))))
                        .toList(),
                Locale.ENGLISH);
        Match dealt = Match.of(game)
                .players(SeatNames.players(seats).toArray(String[]::new))
                .dice(Chance.seeded(seed))
                .start();
        Pace pace = new Pace(pick(List.of(0, 0, 2, 90)), 0, 0, random.nextBoolean(), PAUSE_SEED);
        Entry.Created created = Entry.Created.of(
                dealt,
                pick(List.of(pace, pace, pace.withClock(200, 5))),
                new Admission(
                        pick(Arrays.asList(null, "invited")), random.nextBoolean(), List.of("Host 1"), Map.of(), "en"),
                seats);
        journal.add(new Stored(EntryJsonTest.storedAndRead(created), now));
        live = new Coordinator(new MatchState(created, now), game, Chance.seeded(seed));
        stopwatch = new Stopwatch(live);
        follower = rebuilt();
        followed = 1;
        send(new Command.Open());
    }

    private void passTime() {
        if (now % 31 == 1) {
            changeCredentials();
        }
        long millis = random.nextInt(random.nextInt(10) == 0 ? 150_000 : 3000);
        switch (random.nextInt(30)) {
            case 0 -> {
                outages.add(new Outage(now, now + millis));
                now += millis;
                stopwatch.forgiveTimers();
            }
            case 1 -> {
                store(Suspensions.suspend(live.state(), Suspension.MISSING, time()));
                now += millis;
                send(new Command.Open());
            }
            default -> pass(millis);
        }
    }

    private void changeCredentials() {
        Credentials credentials = live.state().credentials();
        for (Seat seat : live.state()
                .seating()
                .where(each -> live.state().seating().occupant(each).tokenHash() != null)) {
            String token =
                    Objects.requireNonNull(live.state().seating().occupant(seat).tokenHash());
            store(
                    switch (journal.size() % 4) {
                        case 0 -> credentials.setPin(token, "pin " + now, old -> now % 2 == 0, time());
                        case 1 -> credentials.lockPin(seat, time());
                        default -> credentials.recover(seat, "token " + journal.size(), time());
                    });
        }
    }

    private void pass(long millis) {
        now += millis;
        stopwatch.run(millis);
    }

    private Command randomCommand() {
        Seat seat = Seat.of(random.nextInt(live.state().seating().seats().size()));
        List<Effect> effects = live.effects(time());
        return switch (random.nextInt(effects.isEmpty() ? 16 : 24)) {
            case 0 ->
                random.nextInt(4) == 0
                        ? new Command.Rejoin("hash" + seat.index())
                        : new Command.Join(
                                "Guest " + random.nextInt(4),
                                "hash of guest " + sent.size(),
                                invitation(),
                                pick(Arrays.asList(null, null, 0L, 1L)));
            case 1 -> random.nextBoolean() ? new Command.Attend(Seats.of(seat)) : new Command.Attend(Seats.NONE);
            case 8, 9, 10, 11, 12, 13, 14, 15 ->
                new Command.Request(seat, randomAction(), pick(Arrays.asList(null, "" + random.nextInt(20))));
            case 2 -> random.nextInt(4) == 0 ? new Command.Undo() : new Command.Attend(Seats.of(seat));
            case 3 -> new Command.Request(seat, new Action.Cover(random.nextBoolean()), null);
            case 4 -> sent.isEmpty() ? new Command.Attend(Seats.NONE) : pick(sent);
            case 5, 6, 7 ->
                live.mayChange(seat, time())
                        ? new Command.Request(seat, new Action.Change(), null)
                        : new Command.Play(seat, live.decision(seat).orElse("0.0"), anyMove(seat));
            default ->
                pick(effects) instanceof AskBot ask
                        ? new Command.BotAnswer(
                                ask,
                                random.nextInt(4) == 0
                                        ? null
                                        : pick(live.match().moves(ask.seat())).text())
                        : effects.get(0) instanceof Alarm alarm ? alarm : new Command.Attend(Seats.NONE);
        };
    }

    private Action randomAction() {
        String player = pick(live.match().players());
        return switch (random.nextInt(34)) {
            case 0 -> new Action.Resign();
            case 1 -> new Action.Leave("random");
            case 2, 3, 4 -> new Action.Return();
            case 5 -> new Action.GiveTime(player);
            case 6 -> new Action.Say("hello", false);
            case 30, 31 -> new Action.Say("psst " + sent.size() + ".", true);
            case 32 -> new Action.MoveToTeam(pick(Arrays.asList(null, player)), random.nextInt(2));
            case 33 -> new Action.Change();
            case 7 -> new Action.Cover(random.nextBoolean());
            case 8, 9, 10 ->
                pick(List.of(
                        new Action.AcceptRematch(),
                        new Action.SeatBot(new Action.Target(null, null), "random"),
                        new Action.RemoveSeat(new Action.Target(null, pick(Arrays.asList(null, 1L, 2L)))),
                        new Action.FreeSeat(player),
                        new Action.DrawLots(true),
                        new Action.Start()));
            case 11 -> new Action.Propose(ProposalKind.END, null);
            case 12, 13, 14, 15 -> new Action.Propose(ProposalKind.TAKE_BACK, null);
            case 16, 17, 18, 19, 20 -> new Action.Propose(ProposalKind.REPLACE, player);
            default ->
                new Action.Answer(
                        live.proposals().open(time()).map(Proposals.Open::id).orElse("0"), random.nextBoolean());
        };
    }

    /** Everyone else has gone, and the one who stays neither resigns nor answers anything. */
    private void assertAnybodyCanFinishAlone() {
        List<String> hashes = live.state().seating().seats().stream()
                .map(Occupant::tokenHash)
                .filter(Objects::nonNull)
                .toList();
        Viewer stayer =
                new Viewer(hashes.isEmpty() ? "hash of latecomer" : pick(hashes), Locale.ENGLISH, OptionalInt.empty());
        send(new Command.Join("Latecomer", stayer.tokenHash(), invitation()));
        for (int round = 0; round < 500 && !live.state().isOver(); round++) {
            pass(30_000);
            stayer.seatIn(live.state()).ifPresent(this::pressOn);
            live.effects(time()).stream()
                    .findFirst()
                    .ifPresent(effect -> send(
                            effect instanceof AskBot ask
                                    ? new Command.BotAnswer(
                                            ask,
                                            live.match()
                                                    .moves(ask.seat())
                                                    .get(0)
                                                    .text())
                                    : (Alarm) effect));
        }
        // Somebody who has resigned is not stuck, though the others are gone.
        assertThat(live.state().isOver()
                        || live.match()
                                .resigned()
                                .contains(stayer.seatIn(live.state()).orElseThrow()))
                .as(() -> journal.subList(Math.max(0, journal.size() - 200), journal.size())
                        .toString())
                .isTrue();
    }

    private void pressOn(Seat seat) {
        send(new Command.Attend(Seats.of(seat)));
        send(new Command.Request(seat, new Action.Return(), null));
        live.decision(seat)
                .ifPresent(decision -> send(new Command.Play(
                        seat, decision, live.match().moves(seat).get(0).text())));
        for (Proposal proposal : live.proposals().possible(seat, time())) {
            // A clock that has not started cannot fall, so that match can only be called off.
            boolean unstarted =
                    live.state().pace().clock() > 0 && live.state().steps().isEmpty();
            if (proposal.kind() == (unstarted ? ProposalKind.END : ProposalKind.REPLACE)) {
                send(new Command.Request(
                        seat,
                        new Action.Propose(proposal.kind(), live.match().name(Seat.of(proposal.player()))),
                        null));
            }
        }
        if (live.state().seating().isWaiting()) {
            send(new Command.Request(seat, new Action.AcceptRematch(), null));
            send(new Command.Request(seat, new Action.Start(), null));
        }
    }

    private String anyMove(Seat seat) {
        return pick(Stream.concat(
                        Stream.of("fly"), live.match().moves(seat).stream().map(Move::text))
                .toList());
    }

    private void send(Command command) {
        // A host finds the seat anew for each request, and seats may be removed.
        Seat own = command instanceof Command.Request request
                ? request.seat()
                : command instanceof Command.Attend attend && !attend.people().isEmpty()
                        ? attend.people().first()
                        : command instanceof Command.Play play ? play.seat() : null;
        List<Occupant> seats = List.copyOf(live.state().seating().seats());
        if (own != null
                && (own.index() >= seats.size() || seats.get(own.index()).tokenHash() == null)) {
            return;
        }
        sent.add(command);

        try {
            List<String> before = othersDecisions(own);
            List<Entry> entries = live.handle(command, time());
            store(entries);
            if (entries.stream().anyMatch(Entry.Withdrawn.class::isInstance) && own != null) {
                assertThat(othersDecisions(own)).isEqualTo(before);
            }
            if (command instanceof Command.Play && entries.stream().anyMatch(Entry.Played.class::isInstance)) {
                assertThat(played.add(command)).as("played once").isTrue();
            }
            entries.forEach(this::noteAudience);
            entries.forEach(entry -> assertActsForNobodyPresent(own, entry));

            stopwatch.check(entries, time());
        } catch (Rejection | InputException refusal) {
            Seats sender = command instanceof Command.Play play ? Seats.of(play.seat()) : Seats.NONE;
            assertKeepsSecretsFrom(sender, refusal.getMessage());
        }
    }

    /** The id and the deadline of each decision that the match waits for, but the seat's own. */
    private List<String> othersDecisions(Seat seat) {
        return live.match().phase().acting().toList().stream()
                .filter(other -> !other.equals(seat) && live.decision(other).isPresent())
                .map(other -> live.decision(other) + " "
                        + (live.state().pace().timer() > 0 && !stopwatch.isDeserted()
                                ? live.deadline(Seats.of(other), time())
                                : ""))
                .toList();
    }

    private void noteAudience(Entry entry) {
        if (entry instanceof Entry.SaidToTeam line) {
            List<Occupant> seats = live.state().seating().seats();
            int team = live.match().seat(line.player()).index() % 2;
            List<String> hashes = IntStream.range(0, seats.size())
                    .filter(index -> index % 2 == team)
                    .mapToObj(index -> seats.get(index).tokenHash())
                    .toList();
            // A request that is sent again may say the same to another team.
            teamLines.merge(line.text(), new Audience(team, hashes), (first, again) -> null);
        }
    }

    /** Only the live coordinator is asked, so the others would differ from it if a draft left a trace. */
    private void tryDraft() {
        Seat seat = pick(live.match().seats().toList());
        try {
            live.draft(seat, live.decision(seat).orElse("0.0"), anyMove(seat));
        } catch (Rejection refusal) {
            assertKeepsSecretsFrom(Seats.of(seat), refusal.getMessage());
        }
    }

    private void assertOnlyThoseWaitedForAreHurried() {
        for (Seat seat : live.match().phase().optionalSeats()) {
            assertThat(live.clocks().running().contains(seat)).isFalse();
            assertThat(live.effects(time()))
                    .noneMatch(effect ->
                            effect instanceof Alarm alarm && alarm.seat().equals(seat) && alarm.by() != By.PLAYER);
        }
    }

    private void store(List<Entry> entries) {
        entries.forEach(entry -> journal.add(new Stored(EntryJsonTest.storedAndRead(entry), now)));
    }

    private String invitation() {
        return live.state().seating().invitation().orElse(null);
    }

    private void assertActsForNobodyPresent(Seat sender, Entry entry) {
        if (entry instanceof Entry.Left left && !Seat.of(left.seat()).equals(sender)) {
            assertThat(live.state().seating().isAbsent(Seat.of(left.seat()), time()))
                    .isTrue();
        } else if (entry instanceof Entry.Returned returned) {
            assertThat(Seat.of(returned.seat())).isEqualTo(sender);
        } else if (entry instanceof Entry.Answered answer) {
            assertThat(Seat.of(answer.seat())).isEqualTo(sender);
        }
    }

    private Coordinator rebuilt() {
        Stored first = journal.get(0);
        return new Coordinator(new MatchState((Entry.Created) first.entry(), first.at()), game, Chance.seeded(0));
    }

    private Coordinator catchUp(Coordinator behind, int known) {
        journal.subList(known, journal.size()).forEach(stored -> behind.state().apply(stored.entry(), stored.at()));
        behind.state()
                .seating()
                .presence()
                .load(live.state().seating().presence().text());
        for (boolean more = true; more; ) {
            more = behind.catchUp();
        }
        return behind;
    }

    private void assertSameAsLive(Coordinator other) {
        assertThat(other.state().seating().seats())
                .isEqualTo(live.state().seating().seats());
        assertThat(other.match().steps()).isEqualTo(live.match().steps());
        assertThat(dueTimes(other)).isEqualTo(dueTimes(live));
        List<String> hashes = new ArrayList<>(Collections.singleton(null));
        live.state().seating().seats().stream()
                .map(Occupant::tokenHash)
                .filter(Objects::nonNull)
                .forEach(hashes::add);
        for (String hash : hashes) {
            Viewer viewer = new Viewer(hash, Locale.ENGLISH, OptionalInt.of(-1));
            String reply = reply(live, viewer);
            assertThat(reply(other, viewer)).isEqualTo(reply);
            Seats own = viewer.seatIn(live.state()).map(Seats::of).orElse(Seats.NONE);
            assertKeepsSecretsFrom(own, reply);
            teamLines.forEach((text, audience) -> {
                if (own.isEmpty()
                        || own.first().index() % 2 != audience.team()
                        || !audience.tokenHashes().contains(hash)) {
                    assertThat(reply).doesNotContain(text);
                }
            });
            if (!own.isEmpty() && !live.state().seating().isWaiting()) {
                assertThat(reply).contains(SecretWords.secretOf(own.first()));
            }
        }
    }

    /** A bot's answer is not in the journal, so only when a move that is waited for is due must agree. */
    private List<String> dueTimes(Coordinator coordinator) {
        return coordinator.effects(time()).stream()
                .filter(effect -> coordinator.match().phase().acting().contains(effect.seat()))
                .map(effect -> effect.seat() + " at " + effect.at())
                .toList();
    }

    private void assertKeepsSecretsFrom(Seats viewer, String text) {
        assertThat(text).doesNotContain(SecretWords.MOTTO, "hash", "AUTO", Long.toString(PAUSE_SEED));
        live.match().seats().toList().stream()
                .filter(seat -> !viewer.contains(seat))
                .forEach(seat -> assertThat(text).doesNotContain(SecretWords.secretOf(seat)));
    }

    private String reply(Coordinator coordinator, Viewer viewer) {
        return new SeatView(
                        "abcdefgh",
                        journal.size(),
                        coordinator.state(),
                        Optional.of(game.info()),
                        Optional.empty(),
                        viewer,
                        time())
                .now(coordinator)
                .toString();
    }

    private Time time() {
        return new Time(now, outages);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

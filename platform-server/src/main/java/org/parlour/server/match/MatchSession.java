package org.parlour.server.match;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Command;
import org.parlour.engine.coordinator.Credentials;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.server.problem.Code;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Turns requests about one match into its coordinator's commands. Two sessions for one match do no harm. */
public final class MatchSession {
    private final Services services;
    private final EffectRunner effects;
    private final Publisher publisher;
    private final ReplayCursor replay = new ReplayCursor();
    private final MatchLoop loop;
    private volatile long bytes;

    MatchSession(String id, Memory memory, Services services) {
        this.services = services;
        this.effects = new EffectRunner(id, services);
        this.publisher = new Publisher(services);
        this.loop = new MatchLoop(id, memory, services, effects, match -> {
            bytes = weigh(match);
            publisher.tellListeners(match);
        });
        this.bytes = memory instanceof LoadedMatch match ? weigh(match) : -1;
    }

    /** The match's JSON as the viewer may see it. One who only glances is not there to play, so timers may stop. */
    public CompletableFuture<byte[]> get(Viewer viewer, boolean glancing) {
        return loop.submit(
                transaction -> {
                    Seats own = seatsOf(viewer, transaction.state());
                    if (!glancing) {
                        attend(transaction, own);
                    }
                },
                match -> publisher.reply(match, viewer));
    }

    /** Plays a move, unless it has been played already, and gives the match once it is durable. */
    public CompletableFuture<byte[]> move(Viewer viewer, String decision, String move) {
        return send(viewer, (match, seat) -> new Command.Play(seat, withoutPrefix(match, decision), move));
    }

    /** What the first parts of a move would do, as JSON for the viewer alone. Only that they are there is noted. */
    public CompletableFuture<byte[]> draft(Viewer viewer, String decision, String move) {
        return loop.submit(
                transaction -> attend(transaction, Seats.of(viewer.requireSeatIn(transaction.state()))), match -> {
                    Seat seat = viewer.requireSeatIn(match.state());
                    SeatView view = publisher.view(match, viewer);
                    return JsonMapper.shared()
                            .writeValueAsBytes(match.running()
                                    .call(table -> view.preview(
                                            table, table.draft(seat, withoutPrefix(match, decision), move))));
                });
    }

    /** Does something else for the viewer's seat. A repeat with the same id does nothing. */
    public CompletableFuture<byte[]> request(Viewer viewer, Action action, @Nullable String id) {
        return send(viewer, (match, seat) -> new Command.Request(seat, withCheckedBot(match, action), id));
    }

    /** Only a screen that holds another seat too may ask for the time to pass it on. */
    public CompletableFuture<byte[]> cover(Viewer viewer, Viewer neighbour, boolean up) {
        return send(viewer, (match, seat) -> {
            if (neighbour.requireSeatIn(match.state()).equals(seat)) {
                throw Code.FORBIDDEN.because("token.same");
            }
            return new Command.Request(seat, new Action.Cover(up), null);
        });
    }

    /** Runs the task, stores its changes, and then makes the reply. */
    <T> CompletableFuture<T> submit(Consumer<Transaction> task, Function<LoadedMatch, T> reply) {
        return loop.submit(task, reply);
    }

    CompletableFuture<Rematcher.Plan> planRematch(Viewer viewer) {
        return loop.submit(
                transaction -> viewer.requireSeatIn(transaction.state()),
                match -> Rematcher.plan(match, viewer.requireSeatIn(match.state())));
    }

    CompletableFuture<byte[]> offerRematch(Viewer viewer, String id) {
        return send(viewer, (match, seat) -> new Command.OfferRematch(seat, id));
    }

    /** One who had declined gets a seat again, if one is open. */
    CompletableFuture<String> acceptRematch(Viewer viewer, Rematcher.Plan plan) {
        return loop.submit(
                transaction -> {
                    Credentials credentials = transaction.state().credentials();
                    if (credentials.seatOf(plan.person()).isEmpty()) {
                        transaction.handle(new Command.Rejoin(plan.person()));
                        transaction.add(credentials.grant(
                                credentials.seatOf(plan.person()).orElseThrow(), plan.proofs(), transaction.time()));
                    }
                    Seat seat = viewer.requireSeatIn(transaction.state());
                    attend(transaction, Seats.of(seat));
                    transaction.handle(new Command.Request(seat, new Action.AcceptRematch(), null));
                },
                LoadedMatch::id);
    }

    /** The record of a finished match. It needs no rules, so it outlives its game's jar. */
    public CompletableFuture<MatchRecord> record() {
        return loop.submit(
                MatchSession::requireOver,
                match -> match.state().record(match.state().steps().size()));
    }

    /** A finished match as it stood after so many steps. */
    public CompletableFuture<ObjectNode> after(int count, Viewer viewer) {
        return loop.submit(MatchSession::requireOver, match -> {
            Match then = replay.moveTo(match.running(), count);
            return match.running()
                    .game()
                    .call(() -> publisher.view(match, viewer).past(then));
        });
    }

    /** A stream keeps the timers running, but does not show that its person is there. */
    CompletableFuture<?> subscribe(Subscription subscription) {
        return loop.submit(
                transaction -> {
                    seatsOf(subscription.viewer, transaction.state());
                    attend(transaction, Seats.NONE);
                },
                match -> {
                    services.subscriptions().add(subscription);
                    return subscription;
                });
    }

    CompletableFuture<String> wake(boolean overdue) {
        return loop.submit(
                transaction -> {
                    if (overdue) {
                        effects.takeOver(transaction);
                    }
                    effects.deliver(transaction);
                },
                LoadedMatch::id);
    }

    /** For any thread: the session has left memory, and its bots' answers would be lost. */
    void forget() {
        effects.stopBots();
    }

    /** For any thread: roughly the memory that the match took after the last request, or -1 if it was never found. */
    long bytes() {
        return bytes;
    }

    private CompletableFuture<byte[]> send(Viewer viewer, BiFunction<LoadedMatch, Seat, Command> command) {
        return loop.submit(
                transaction -> {
                    Seat seat = viewer.requireSeatIn(transaction.state());
                    attend(transaction, Seats.of(seat));
                    transaction.handle(command.apply(transaction.match(), seat));
                },
                match -> publisher.reply(match, viewer));
    }

    /** Noting who is there may take a write, which must not stop them looking while writes fail. */
    private void attend(Transaction transaction, Seats people) {
        transaction.devices().seenBy(people);
        if (transaction.match() instanceof LoadedMatch.Running
                && transaction.state().suspension().isEmpty()) {
            transaction.handle(new Command.Attend(services.heartbeat().isSteady() ? people : Seats.NONE));
        }
    }

    private Action withCheckedBot(LoadedMatch match, Action action) {
        if (action instanceof Action.Leave leave) {
            return new Action.Leave(checked(match, leave.bot()));
        }
        return action instanceof Action.SeatBot seat
                ? new Action.SeatBot(seat.target(), checked(match, seat.bot()))
                : action;
    }

    private String checked(LoadedMatch match, String typedBot) {
        String bot = MatchFactory.tidyBot(typedBot);
        services.bots().check(match.running().game(), bot);
        return bot;
    }

    private long weigh(LoadedMatch match) {
        return match.state().bytes() * (replay.isInUse() ? 2 : 1);
    }

    private static String withoutPrefix(LoadedMatch match, String decision) {
        String prefix = SeatView.decisionPrefix(match.id());
        return decision.startsWith(prefix) ? decision.substring(prefix.length()) : "";
    }

    static void requireOver(Transaction transaction) {
        if (!transaction.state().isOver()) {
            throw Code.FORBIDDEN.because("match.secret");
        }
    }

    /** None for a spectator. A wrong token is refused. */
    private static Seats seatsOf(Viewer viewer, MatchState state) {
        return viewer.tokenHash() == null ? Seats.NONE : Seats.of(viewer.requireSeatIn(state));
    }
}

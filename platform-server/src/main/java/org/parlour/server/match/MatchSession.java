package org.parlour.server.match;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.coordinator.Action;
import org.parlour.engine.coordinator.Command;
import org.parlour.server.problem.Code;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Turns requests about one match into its coordinator's commands. Two sessions for one match do no harm. */
public final class MatchSession {
    private final CachedMatch match;
    private final Services services;
    private final EffectRunner effects;
    private final MatchQueue queue;
    private final ReplayCursor replay;

    /** What has been shown during this request, since a mover's reply and their event are the same. */
    private final Map<Viewer, byte[]> shown = new HashMap<>();

    private volatile int size;

    MatchSession(CachedMatch match, Services services) {
        this.match = match;
        this.services = services;
        this.effects = new EffectRunner(match, services);
        this.queue = new MatchQueue(match, services.executor(), this::afterRequest);
        this.replay = new ReplayCursor(match);
        this.size = measure();
    }

    /** The match's JSON as the viewer may see it. One who only glances is not there to play, so timers may stop. */
    public CompletableFuture<byte[]> get(Viewer viewer, boolean glancing) {
        return queue.submit(
                () -> {
                    watch(viewer, glancing);
                    if (!glancing) {
                        visit(viewer);
                    }
                },
                () -> show(viewer));
    }

    /** Plays a move, unless it has been played already, and gives the match once it is durable. */
    public CompletableFuture<byte[]> move(Viewer viewer, String decision, String move) {
        String prefix = SeatView.decisionPrefix(match.id());
        String own = decision.startsWith(prefix) ? decision.substring(prefix.length()) : "";
        return send(viewer, seat -> new Command.Play(seat, own, move));
    }

    /** Does something else for the viewer's seat. A repeat with the same id does nothing. */
    public CompletableFuture<byte[]> request(Viewer viewer, Action action, @Nullable String id) {
        return send(viewer, seat -> new Command.Request(seat, withCheckedBot(action), id));
    }

    /** Only a screen that holds another seat too may ask for the time to pass it on. */
    public CompletableFuture<byte[]> cover(Viewer viewer, Viewer neighbour, boolean up) {
        return send(viewer, seat -> {
            if (seat(neighbour).equals(seat)) {
                throw Code.FORBIDDEN.because("token.same");
            }
            return new Command.Request(seat, new Action.Cover(up), null);
        });
    }

    /** Seats a guest, unless the token has a seat already. */
    public CompletableFuture<String> join(String name, String token, @Nullable String invitation) {
        return queue.submit(() -> match.handle(new Command.Join(name, Tokens.hash(token), invitation)), () -> token);
    }

    CompletableFuture<Rematcher.Plan> planRematch(Viewer viewer) {
        return queue.submit(
                () -> seat(viewer),
                () -> match.call(coordinator -> Rematcher.plan(
                        match.id(), match.state(), coordinator.match().game().info())));
    }

    /** One whose seat has been given away gets the id too, and can watch. */
    CompletableFuture<String> acceptRematch(Viewer viewer) {
        return queue.submit(
                () -> {
                    visit(viewer);
                    viewer.seatIn(match.state())
                            .ifPresent(
                                    seat -> match.handle(new Command.Request(seat, new Action.AcceptRematch(), null)));
                },
                match::id);
    }

    /** The record of a finished match. It needs no rules, so it outlives its game's jar. */
    public CompletableFuture<MatchRecord> record() {
        return queue.submit(
                this::requireOver,
                () -> match.state().record(match.state().steps().size()));
    }

    /** A finished match as it stood after so many steps. */
    public CompletableFuture<ObjectNode> after(int count, Viewer viewer) {
        return queue.submit(this::requireOver, () -> {
            Match then = replay.moveTo(count);
            SeatView view = match.viewOf(viewer);
            return match.call(any -> view.past(then));
        });
    }

    CompletableFuture<?> subscribe(Subscription subscription) {
        return queue.submit(() -> watch(subscription.viewer, false), () -> {
            services.subscriptions().add(subscription);
            return subscription;
        });
    }

    CompletableFuture<String> wake(boolean overdue) {
        return queue.submit(
                () -> {
                    if (overdue) {
                        match.takeOver();
                    }
                    effects.deliver();
                },
                match::id);
    }

    /** For any thread: the session has left memory, and its bots' answers would be lost. */
    void forget() {
        effects.stopBots();
    }

    /** For any thread: how many steps were in memory after the last request, or -1 if the match was never found. */
    int size() {
        return size;
    }

    private CompletableFuture<byte[]> send(Viewer viewer, Function<Seat, Command> command) {
        return queue.submit(
                () -> {
                    visit(viewer);
                    match.handle(command.apply(seat(viewer)));
                },
                () -> show(viewer));
    }

    private Action withCheckedBot(Action action) {
        if (action instanceof Action.Leave leave) {
            return new Action.Leave(checked(leave.bot()));
        }
        return action instanceof Action.SeatBot seat ? new Action.SeatBot(seat.player(), checked(seat.bot())) : action;
    }

    private String checked(String typedBot) {
        String bot = MatchFactory.tidyBot(typedBot);
        match.game().ifPresent(game -> services.bots().check(game, bot));
        return bot;
    }

    /** Notes that the viewer is there. That may take a write, which must not stop them looking while writes fail. */
    private void visit(Viewer viewer) {
        if (match.suspension().isEmpty() && services.heartbeat().isSteady()) {
            viewer.seatIn(match.state()).ifPresent(seat -> match.handle(new Command.Visit(seat)));
        }
    }

    private void watch(Viewer viewer, boolean glancing) {
        if (viewer.tokenHash() != null) {
            seat(viewer);
        }
        if (!glancing && match.suspension().isEmpty()) {
            match.handle(new Command.Attend());
        }
    }

    private byte[] show(Viewer viewer) {
        shown.clear();
        return shownTo(viewer);
    }

    private byte[] shownTo(Viewer viewer) {
        return shown.computeIfAbsent(viewer, any -> {
            SeatView view = match.viewOf(viewer);

            return JsonMapper.shared()
                    .writeValueAsBytes(view.suspension().isPresent() ? view.withoutRules() : match.call(view::now));
        });
    }

    private void afterRequest() {
        try {
            size = measure();
            for (Subscription subscription : services.subscriptions().to(match.id())) {
                if (subscription.lacks(match.version())) {
                    Viewer viewer = subscription.viewer;
                    subscription.send(
                            match.version(),
                            match.state().steps().size(),
                            viewer.tokenHash() == null ? null : shownTo(viewer));
                }
            }
            effects.start();
        } finally {
            shown.clear();
        }
    }

    private int measure() {
        return match.isLoaded() ? match.state().steps().size() * (replay.isInUse() ? 2 : 1) : -1;
    }

    private void requireOver() {
        if (!match.state().isOver()) {
            throw Code.FORBIDDEN.because("match.secret");
        }
    }

    private Seat seat(Viewer viewer) {
        return viewer.seatIn(match.state()).orElseThrow(() -> Code.FORBIDDEN.because("token.wrong"));
    }
}

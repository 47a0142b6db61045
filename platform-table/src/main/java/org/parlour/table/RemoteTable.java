package org.parlour.table;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import tools.jackson.databind.JsonNode;

/**
 * A seat, or a spectator's place, at a match on a Parlour server. It needs none of the game's jars.
 *
 * <p>While the server cannot be reached, the snapshot has a {@linkplain Snapshot#notice notice} and commands wait. They are sent
 * again until they are answered, and are carried out once. As long as the table is open, its person counts as present.
 *
 * <p>The factories wait for the network, and throw an {@link InputException} if the server refuses or cannot be reached.
 */
public final class RemoteTable extends AbstractTable {
    /** A person must be heard from several times within the time after which they are absent. */
    private static final int VISITS = 3;

    /** So often, a server knows that the person is looking, and sends their phone no notice. */
    private static final long LONGEST_SILENCE_MILLIS = 15_000;

    private final MatchLink link;
    private final Locale language;
    private final Connection connection;
    private final RemoteSnapshots snapshots;
    private final RemoteLog log = new RemoteLog();
    private final Scheduler scheduler = new SystemScheduler();
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile long version;
    private volatile Runnable cancelVisit = () -> {};

    private RemoteTable(MatchLink link, Locale language) {
        super(new Object());
        this.link = link;
        this.language = language;
        this.connection = new Connection(link.server(), link.token(), language);
        JsonNode match = connection.get(link.path() + log.query());
        this.snapshots = new RemoteSnapshots(connection, match.path("game").asString(""), link, language, scheduler);
        take(match);
    }

    /** Goes back to the seat of a {@linkplain #link seat's link}. With any other link of the match, it watches. */
    public static RemoteTable open(String link, Locale language) {
        return follow(MatchLink.parse(link), language);
    }

    /** Takes an open seat by an invitation. A seat's link gives that seat, whatever the name. */
    public static RemoteTable join(String link, String name, Locale language) {
        MatchLink invited = MatchLink.parse(link);
        if (invited.token() != null) {
            return follow(invited, language);
        }
        // With a token of our own, a request that is sent twice takes one seat.
        String token = UUID.randomUUID().toString();
        new Connection(invited.server(), null, language)
                .post(invited.path() + "/seats", Requests.seat(name, invited.invitation(), token));
        return follow(MatchLink.of(invited.server(), invited.id(), token), language);
    }

    /** Starts a private match of the game with that id, on the server at an address such as {@code http://localhost:8080}. */
    public static RemoteTable create(String server, String game, TableSetup setup) {
        if (setup.seats.stream().filter(seat -> seat.name() != null).count() > 1) {
            throw WORDS.refuse("table.remote.people");
        }
        String address = MatchLink.server(server);
        JsonNode opened =
                new Connection(address, null, setup.language).post("/api/matches", Requests.match(game, setup));
        String token = opened.path("seats").findValuesAsString("token").stream()
                .findFirst()
                .orElse(null);
        return follow(
                new MatchLink(
                        address,
                        opened.path("id").asString(""),
                        token,
                        opened.path("invitation").asString(null),
                        false),
                setup.language);
    }

    private static RemoteTable follow(MatchLink link, Locale language) {
        RemoteTable table = new RemoteTable(link, language);
        table.connection.retryForever(why -> table.publish(table.snapshot().withTrouble(Text.plain(why))));
        table.scheduler.inBackground(() -> table.connection.listen(link.path() + "/events", table::hear));
        return table;
    }

    /** The link that leads back to this seat, here or in a browser. Whoever has it can play the seat, so keep it private. */
    public String link() {
        return link.toString();
    }

    /** The new match waits until every person has asked for it. */
    @Override
    public CompletableFuture<GameTable> rematch() {
        return submit(() -> {
            String id = connection
                    .post(seatsPath("rematch"), Requests.object())
                    .path("id")
                    .asString("");
            return follow(MatchLink.of(link.server(), id, link.token()), language);
        });
    }

    @Override
    public CompletableFuture<Optional<byte[]>> picture(String file) {
        String path =
                "/api/games/" + snapshot().game().id() + "/pictures/" + URLEncoder.encode(file, StandardCharsets.UTF_8);
        return submit(() -> connection.download(path));
    }

    /** A command that has been sent and not answered may still be carried out. */
    @Override
    public void close() {
        connection.close();
        cancelVisit.run();
    }

    @Override
    <T> CompletableFuture<T> submit(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, scheduler);
    }

    @Override
    Draft preview(Snapshot seen, String parts) {
        return RemoteSnapshots.draft(connection.post(seatsPath("draft"), Requests.move(seen, parts)));
    }

    @Override
    void send(Snapshot seen, String move) {
        take(connection.post(seatsPath("moves") + log.query(), Requests.move(seen, move)));
    }

    @Override
    void send(Snapshot seen, Action action) {
        // A server holds the timer only for a screen that has several seats, which this one has not.
        if (!(action instanceof Action.Cover)) {
            Requests.Request request = Requests.of(action);
            take(connection.post(
                    seatsPath(request.route()) + log.query(),
                    request.body().put("id", UUID.randomUUID().toString())));
        }
    }

    private String seatsPath(String route) {
        if (link.token() == null) {
            throw WORDS.refuse("table.no-seat");
        }
        return link.path() + "/" + route;
    }

    /** On the stream's thread. All requests are made on the table's, so their answers cannot overtake each other. */
    private void hear(long heard) {
        if ((heard != version || snapshot().notice().isPresent()) && !refreshing.getAndSet(true)) {
            scheduler.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshing.set(false);
        try {
            take(connection.get(link.path() + log.query()));
        } catch (RuntimeException e) {
            if (!connection.isClosed()) {
                close();
                publish(snapshot().failed(Text.plain(e instanceof Message ? e : e.toString())));
            }
        }
    }

    private void take(JsonNode answer) {
        JsonNode match = answer;
        while (!log.add(match)) {
            match = connection.get(link.path() + log.query());
        }
        version = match.path("version").asLong();
        cancelVisit.run();
        cancelVisit = scheduler.after(
                Math.min(
                        LONGEST_SILENCE_MILLIS,
                        Math.max(1, match.path("absentAfter").asLong(0)) * 1000 / VISITS),
                this::refresh);
        publish(snapshots.of(match, log.events()));
    }
}

package org.parlour.table;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Scene;
import org.parlour.engine.Action;
import org.parlour.engine.Event;
import org.parlour.engine.Placing;
import org.parlour.engine.text.Words;

/** What a {@link Snapshot} shows. A table fills in what it has, and changes nothing once the snapshot is made. */
final class SnapshotData {
    final Words words;
    final GameDetails game;
    Snapshot.Status status = Snapshot.Status.PLAYING;
    Optional<Text> notice = Optional.empty();
    int step;
    List<Participant> players = List.of();
    Optional<Seat> you = Optional.empty();
    Optional<Seat> handOver = Optional.empty();
    Seats acting = Seats.NONE;
    Seats optionalSeats = Seats.NONE;
    Text prompt = Text.NONE;
    View view = Scene.of();
    Optional<String> decision = Optional.empty();
    List<Move> moves = List.of();
    List<Compound<?>> compounds = List.of();
    boolean isAutomatic;
    Optional<Countdown> timer = Optional.empty();
    List<Event> log = List.of();
    List<Placing> outcome = List.of();
    Text reason = Text.NONE;
    Optional<OpenProposal> proposal = Optional.empty();
    List<Action> offers = List.of();
    List<ChatLine> chat = List.of();
    Optional<String> invitation = Optional.empty();

    SnapshotData(Words words, GameDetails game) {
        this.words = words;
        this.game = game;
    }
}

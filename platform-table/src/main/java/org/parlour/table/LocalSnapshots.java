package org.parlour.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Alarm;
import org.parlour.engine.coordinator.Chat;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.coordinator.Effect;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Proposals;
import org.parlour.engine.coordinator.Time;

/** Reads what a screen may show from a local match. */
final class LocalSnapshots {
    private static final int UNDONE_LINES = 6;

    private final Coordinator coordinator;
    private final MatchState state;
    private final GameDetails game;
    private final Locale language;
    private final Scheduler scheduler;

    LocalSnapshots(Coordinator coordinator, Locale language, Scheduler scheduler) {
        this.coordinator = coordinator;
        this.state = coordinator.state();
        this.game = GameDetails.of(coordinator.match().game(), language);
        this.language = language;
        this.scheduler = scheduler;
    }

    /** What the rules know. */
    static SnapshotData of(Match match, Seats viewer, GameDetails game, Locale language) {
        SnapshotData data = new SnapshotData(match.words().in(language), game);
        Phase phase = match.phase();
        data.status = phase.isOver() ? Snapshot.Status.OVER : Snapshot.Status.PLAYING;
        data.step = match.steps().size();
        data.players = match.seats().toList().stream()
                .map(seat -> new Participant(
                        match.name(seat),
                        match.bot(seat),
                        match.resigned().contains(seat) ? Participant.State.RESIGNED : Participant.State.SEATED,
                        false,
                        Optional.empty()))
                .toList();
        data.you = viewer.size() == 1 ? Optional.of(viewer.first()) : Optional.empty();
        data.acting = phase.acting();
        data.optionalSeats = phase.optionalSeats();
        data.prompt = phase.prompt();
        data.view = match.view(viewer);
        data.log = List.copyOf(match.events(viewer));
        data.outcome = List.copyOf(Placing.of(match));
        data.reason = phase.outcome().map(Outcome::reason).orElse(Text.NONE);
        return data;
    }

    /** That and what the table knows, but for the viewer's question. */
    SnapshotData of(Seats viewer, Optional<Seat> handOver, Time time) {
        Match match = coordinator.match();
        SnapshotData data = of(match, viewer, game, language);
        data.handOver = handOver;
        data.notice = coordinator.standstill().map(Text::plain);
        data.players = match.seats().toList().stream()
                .map(seat -> atTable(seat, data.players.get(seat.index()), time))
                .toList();
        data.log = Stream.concat(
                        data.log.stream(),
                        state.log().lines().stream().map(line -> new Event(line.step(), line.text())))
                .sorted(Comparator.comparingInt(Event::step))
                .toList();
        coordinator
                .deadline(handOver.map(Seats::of).orElse(viewer), time)
                .ifPresent(at -> data.timer = Optional.of(new Countdown(at - time.now(), true, scheduler::millis)));
        data.proposal = coordinator.proposals().open(time).map(open -> proposal(open, viewer));
        data.you.ifPresent(seat -> {
            data.offers = offers(seat, time);
            data.chat = chat(seat);
        });
        return data;
    }

    void addQuestion(SnapshotData data, Seat seat, List<Effect> pending) {
        data.decision = coordinator.decision(seat);
        if (data.decision.isPresent()) {
            data.moves = coordinator.match().moves(seat);
            data.compounds = coordinator.match().compounds(seat);
            data.isAutomatic = pending.stream()
                    .anyMatch(effect ->
                            effect instanceof Alarm alarm && alarm.seat().equals(seat) && alarm.by() == By.AUTO);
        }
    }

    private Participant atTable(Seat seat, Participant dealt, Time time) {
        Optional<String> bot =
                Optional.ofNullable(state.seating().occupant(seat).bot());
        boolean isPersons = dealt.bot().isEmpty();
        List<Long> clocks = coordinator.clocks().millisLeft(time);
        return new Participant(
                dealt.name(),
                bot,
                isPersons && bot.isPresent() && dealt.state() == Participant.State.SEATED
                        ? Participant.State.LEFT
                        : dealt.state(),
                false,
                isPersons && !clocks.isEmpty()
                        ? Optional.of(new Countdown(
                                clocks.get(seat.index()),
                                coordinator.clocks().running().contains(seat),
                                scheduler::millis))
                        : Optional.empty());
    }

    private OpenProposal proposal(Proposals.Open open, Seats viewer) {
        return new OpenProposal(
                open.id(),
                open.proposal().kind(),
                Seat.of(open.proposal().by()),
                Seat.of(open.proposal().player()),
                open.waitingFor(),
                open.undoes().stream()
                        .flatMap(step -> coordinator.match().events(viewer, step - 1, step).stream())
                        .limit(UNDONE_LINES)
                        .map(Event::text)
                        .toList());
    }

    /** Nobody is absent here, so nobody can be replaced. */
    private List<Action> offers(Seat seat, Time time) {
        Stream<Action> proposals = coordinator.proposals().possible(seat, time).stream()
                .filter(proposal -> proposal.kind() != ProposalKind.REPLACE)
                .map(proposal -> new Action.Propose(proposal.kind()));
        return Stream.concat(
                        proposals, coordinator.mayChange(seat, time) ? Stream.of(new Action.Change()) : Stream.empty())
                .toList();
    }

    private List<ChatLine> chat(Seat reader) {
        List<Chat.Line> lines = state.chat().lines(reader);
        long earlier = state.chat().count(reader) - lines.size();
        List<ChatLine> chat = new ArrayList<>();
        lines.forEach(
                line -> chat.add(new ChatLine(earlier + chat.size() + 1, line.player(), line.text(), line.toTeam())));
        return List.copyOf(chat);
    }
}

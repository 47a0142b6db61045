package org.parlour.api.script;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;

/**
 * A game's rules, written in the order of its rule book. The platform calls {@link #setUp} once, and then {@link #step}
 * again and again until the rules call {@link #end}. They {@link #ask} a seat at any depth, and go on with the answer.
 *
 * <p>To wait for an answer, the platform abandons the step, and then runs it again from its beginning with the answers
 * so far, telling nothing twice. So:
 *
 * <ul>
 *   <li>Keep all that changes in zones, counters and values, made once in final fields. Locals need no care.
 *   <li>Keep a step short, such as a turn or one card played: its cost grows with the square of its questions.
 *   <li>Put no {@code finally}, and catch no {@code Throwable}, round a question.
 *   <li>Keep every secret in a zone. Counters, values and rolls count as known to all.
 * </ul>
 */
public abstract class Script implements Context {
    final Runner runner;
    private final List<Seats> teams;
    private @Nullable Seat owner;

    /** A script for a match. One is made for each copy of the match, so its constructor only makes fields. */
    protected Script(Setup setup) {
        runner = new Runner(Seats.all(setup.players()));
        teams = setup.teams();
    }

    /**
     * Lays the game out, as by filling a pile and dealing hands. It is called once, and may ask questions as a step
     * does.
     */
    protected void setUp() {}

    /** Plays the next turn, or a part of one. */
    protected abstract void step();

    /**
     * What the viewer is shown: one seat, none (a spectator) or all (a replay). By default it is a scene of
     * {@link #parts}. It must change nothing. Take a hidden zone's cards from {@link Zone#part}, {@link Zone#faces} or
     * {@link Zone#knownTo}, which give only what the viewer knows.
     */
    protected View view(Seats viewer) {
        return Scene.of(parts(viewer));
    }

    /** Why the typed text, in lower case, is not one of the seat's legal moves. See {@link State#refusal}. */
    protected Optional<Text> refusal(Seat seat, String typed) {
        return asking().refusal(seat, typed);
    }

    /**
     * The move for a seat whose time has run out: one of its {@link #choices(Seats)}. By default it is the last word
     * that stands alone, such as {@code pass}, or else the first move.
     */
    protected Move timeoutMove(Seat seat) {
        return asking().timeoutMove(seat);
    }

    /** Those of the seat's {@link #choices} that a sensible player would consider. See {@link State#sensibleMoves}. */
    protected List<? extends Move> sensibleMoves(Seat seat) {
        return asking().moves(seat);
    }

    /**
     * Begins a question for the seat. Finish it with a method that gives the answer, as in
     * {@code ask(me, "trash").one(hand)}.
     *
     * @param name the first word of its moves. Its prompt is the text under {@code ask.NAME}
     * @param args {1} and so on of the prompt, in which {0} is the seat
     */
    public final Question ask(Seat seat, String name, Object... args) {
        runner.makeQuestion();
        return new Question(runner, seat, name, args);
    }

    /**
     * Begins a question for several seats at once, such as a sealed bid. The name and arguments are as for one seat.
     */
    public final Poll ask(Seats seats, String name, Object... args) {
        runner.makeQuestion();
        return new Poll(runner, seats, name, args);
    }

    /**
     * Runs the rules as a <i>draft</i>: a seat's answers to their questions make up one move. The seat sees what each
     * answer would do and can go back, while nobody else sees anything.
     *
     * <p>The draft ends when the seat answers {@code confirm}. It is asked to at the end of these rules, or sooner if
     * they are about to take a chance outcome, to show or read a secret, or to ask another seat.
     */
    public final void draft(Runnable rules) {
        runner.driver();
        runner.drafting.run(rules);
    }

    /** Ends the game at once. It does not return. */
    @SuppressWarnings("DoNotCallSuggester") // Throwing is how it leaves the step from any depth.
    public final void end(Outcome outcome) {
        throw runner.end(outcome);
    }

    /** Passes every seat's hand to another seat, all at once, as in {@code pass(hand::of, this::next)}. */
    public final <T> void pass(Function<Seat, Zone<T>> hands, UnaryOperator<Seat> receiver) {
        List<Zone<T>> sources = new ArrayList<>();
        List<Zone<T>> destinations = new ArrayList<>();
        for (Seat seat : seats()) {
            sources.add(hands.apply(seat));
            destinations.add(hands.apply(receiver.apply(seat)));
        }
        Zone.pass(sources, destinations);
    }

    /**
     * Runs some rules without the log's automatic lines about answers and cards. What they {@code tell} is still
     * logged.
     */
    public final void quietly(Runnable rules) {
        runner.narrator.quietly(rules);
    }

    /** Every seat. */
    public final Seats seats() {
        return runner.seats;
    }

    /** The seat and its team mates. In a game with no teams, it is the seat alone. */
    public final Seats team(Seat seat) {
        return teams.stream().filter(team -> team.contains(seat)).findFirst().orElse(Seats.of(seat));
    }

    /** The next seat round the table. */
    public final Seat next(Seat seat) {
        return seat.next(seats().size());
    }

    /** The other seats, round the table from the next. */
    public final List<Seat> others(Seat seat) {
        List<Seat> others = new ArrayList<>();
        for (Seat other = next(seat); other != seat; other = next(other)) {
            others.add(other);
        }
        return others;
    }

    /**
     * Makes one thing for each seat, as in {@code perSeat(seat -> hand("hand"))}. The zones and counters that the
     * function makes belong to that seat.
     */
    public final <T> PerSeat<T> perSeat(Function<Seat, T> maker) {
        Seat outerOwner = owner;
        List<T> things = new ArrayList<>();
        for (Seat seat : seats()) {
            owner = seat;
            things.add(maker.apply(seat));
        }
        owner = outerOwner;
        return new PerSeat<>(things);
    }

    /**
     * Makes a zone that only its seat sees, in no order. Call it within {@link #perSeat}. A hand can also hold a role,
     * a secret bid or a cup of dice.
     */
    public final <T> Zone<T> hand(String name) {
        if (owner == null) {
            throw new IllegalStateException(
                    "The hand " + name + " has no seat. Make it in perSeat, or say who sees it");
        }
        return zone(name, Zone.Kind.HAND, Viewers.of(owner));
    }

    /**
     * Makes a hand that these seats see, as for a team. If its own seat is not among them, it is held facing outwards,
     * as in Hanabi: its cards keep their places, and are chosen by place, as in {@code play 2}.
     */
    public final <T> Zone<T> hand(String name, Seats seenBy) {
        boolean outward = owner != null && !seenBy.contains(owner);
        return zone(name, outward ? Zone.Kind.OUTWARD_HAND : Zone.Kind.HAND, Viewers.of(seenBy));
    }

    /** Makes a face-down pile, with a top and a bottom. */
    public final <T> Zone<T> pile(String name) {
        return zone(name, Zone.Kind.PILE, Viewers.NOBODY);
    }

    /** Makes a face-down pile into which the discards are shuffled when it has no card to deal. */
    public final <T> Zone<T> pile(String name, Zone<T> discards) {
        return new Zone<>(runner, name, owner, Zone.Kind.PILE, Viewers.NOBODY, discards);
    }

    /** Makes a zone that nobody sees, in no order. Its things are dealt at random. */
    public final <T> Zone<T> bag(String name) {
        return zone(name, Zone.Kind.BAG, Viewers.NOBODY);
    }

    /** Makes a row of face-up cards, in the order in which they came: a market, a trick, or a seat's own board. */
    public final <T> Zone<T> row(String name) {
        return zone(name, Zone.Kind.ROW, Viewers.EVERYONE);
    }

    /** Makes a face-up pile. The table shows its top card. */
    public final <T> Zone<T> discards(String name) {
        return zone(name, Zone.Kind.DISCARDS, Viewers.EVERYONE);
    }

    /** Makes a zone of face-up cards in no order. The table shows one of each kind, with its count. */
    public final <T> Zone<T> supply(String name) {
        return zone(name, Zone.Kind.SUPPLY, Viewers.EVERYONE);
    }

    /** Makes a number that everyone knows, and that begins as {@code first}. The default table shows it. */
    public final Counter counter(String name, int first) {
        Counter counter = new Counter(runner, name, owner, first);
        runner.store.counters.add(counter);
        return counter;
    }

    /** Makes a holder for anything else that everyone knows and that changes. The default table does not show it. */
    public final <T> Value<T> value(T first) {
        Value<T> value = new Value<>(runner, first);
        runner.store.unnamed.add(new Store.Unnamed(first.getClass(), owner, value));
        return value;
    }

    /** For a view: the question that is waiting, or how the game ended. */
    public final Phase phase() {
        Outcome outcome = runner.outcome();
        return outcome == null ? asking().phase : Phase.over(outcome);
    }

    /** For a view, or for {@link #sensibleMoves}: the viewer's legal moves, which are none unless it is asked. */
    public final List<Choice> choices(Seats viewer) {
        return runner.choices(viewer);
    }

    /**
     * For a scene: the viewer's moves that choose the thing or have it as their target, as in
     * {@code spot.choosing(choices(viewer, cell))}. In a draft, those that would change an earlier part are among them.
     */
    public final List<Choice> choices(Seats viewer, Object thing) {
        List<Choice> choices = choices(viewer);
        runner.drafting.earlierMoves(viewer).forEach(move -> choices.add((Choice) move));
        choices.removeIf(choice ->
                !choice.items().equals(List.of(thing)) && !choice.target().equals(Optional.of(thing)));
        return new ArrayList<>(new LinkedHashSet<>(choices));
    }

    /** For a view: whether it is the preview of a {@link #draft}, whose seat has answered and not yet confirmed. */
    public final boolean isDrafting() {
        return runner.drafting.isUnderWay();
    }

    /**
     * For a scene: the parts of the default table, in a list that you may change. They are the seats' panels, the
     * table's counters and zones, and the viewer's hands.
     */
    public final List<Part> parts(Seats viewer) {
        return DefaultTable.parts(this, viewer);
    }

    /** The seat's panel on the default table, with its counters and zones. Override it to add a fact. */
    public Panel panel(Seat seat, Seats viewer) {
        return DefaultTable.panel(this, seat, viewer);
    }

    /** Adds a line to everyone's log. A card, or any other thing, reads as its label. */
    @Override
    public final void tell(String key, Object... args) {
        if (heard()) {
            tell(Names.text(key, args));
        }
    }

    @Override
    public final void tell(Text line) {
        tell(Seats.NONE, line, line);
    }

    @Override
    public final void tell(Seats audience, Text secret, Text others) {
        runner.beginTelling();
        runner.narrator.tell(audience, secret, others);
    }

    @Override
    public final boolean heard() {
        return runner.driver().heard();
    }

    @Override
    public final int pick(int count, IntFunction<String> name) {
        return runner.roll(count, name);
    }

    @Override
    public final void tag(Seat seat, String name, String value) {
        Context host = runner.driver().host();
        if (host != null) {
            host.tag(seat, name, value);
        }
    }

    @Override
    public final void count(Seat seat, String name, int amount) {
        Context host = runner.driver().host();
        if (host != null) {
            host.count(seat, name, amount);
        }
    }

    private <T> Zone<T> zone(String name, Zone.Kind kind, long viewers) {
        return new Zone<>(runner, name, owner, kind, viewers, null);
    }

    private Asking asking() {
        Asking asking = runner.waiting();
        if (asking == null) {
            throw new IllegalStateException("No question is waiting. This is for views, not for a step");
        }
        return asking;
    }
}

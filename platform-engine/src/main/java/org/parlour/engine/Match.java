package org.parlour.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.parlour.api.Compound;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.step.Digest;
import org.parlour.engine.step.LogLine;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/**
 * One play of a game. Every move of every front end is checked, played and recorded here. For one thread at a time.
 *
 * <p>Any method that calls the rules throws {@link RulesException} if they fail, and leaves the match at its last step.
 */
public final class Match {
    private final Game game;
    private final Roster roster = new Roster();
    private final Map<String, String> bots = new LinkedHashMap<>();
    private final Settings settings;
    private final Words words;

    private final Dice dice;
    private final List<String> setupChance;
    private final List<Step> steps = new ArrayList<>();
    /** One for the setup, and one for each step. */
    private final List<Long> digests = new ArrayList<>();

    private final EventLog log = new EventLog();
    private final Checkpoints checkpoints = new Checkpoints(steps, this::initialState);
    private GuardedState position;

    /** Kept until the next step, since a host asks whenever it shows the match. */
    private final Map<Seat, Boolean> withdrawable = new HashMap<>();

    /** Is replaced at each rewind, so that a bot that follows the match knows to start afresh. */
    private Object lineOfPlay = new Object();

    Match(Game game, Settings settings, List<String> players, Map<String, String> bots, StepRecorder setup, Dice dice) {
        this.game = game;
        this.settings = settings;
        this.dice = dice;
        players.forEach(roster::addStored);
        this.words = Words.of(game).naming(roster.names());
        bots.forEach((name, bot) -> this.bots.put(name(seat(name)), bot));

        this.position = new GuardedState(game, settings, botSeats(), players(), setup);
        this.setupChance = setup.chance();
        told(setup.lines());
    }

    /** Begins to set up a match of the game. */
    public static MatchBuilder of(Game game) {
        return new MatchBuilder(game);
    }

    /**
     * Plays a record again. The match goes on from there with the dice.
     *
     * @throws InputException naming the step, if the record breaks the rules, or they play it differently from when it was
     *     made. To take it by today's rules, pass {@link MatchRecord#unchecked}
     */
    public static Match replay(Game game, MatchRecord record, Dice dice) {
        if (!record.game().equals(game.info().id())) {
            throw Words.engine()
                    .refuse("parlour.record.game", record.game(), game.info().id());
        }
        Settings settings = Settings.of(game, record.rules(), record.players().size(), record.options());
        ScriptedDice script = new ScriptedDice(record.chance());
        Match match;
        try {
            match = new Match(game, settings, record.players(), record.bots(), StepRecorder.replaying(script), dice);
            script.requireDone();
            record.verify(match);
        } catch (InputException e) {
            throw new InputException(Words.engine().message("parlour.record.setup", e), e);
        }
        record.steps().forEach(step -> match.replayNext(record));
        return match;
    }

    /**
     * Plays the next step of a record whose earlier steps this match has played.
     *
     * @throws InputException naming the step, if it breaks the rules, or they play it differently from when it was made
     */
    public void replayNext(MatchRecord record) {
        int number = steps.size() + 1;
        Step step = record.steps().get(number - 1);
        Optional<Text> excess =
                EarlyEnd.isMove(step.move()) ? Optional.empty() : Referee.pastLimit(steps.size(), step.move());
        if (excess.isPresent()) {
            throw words.refuse("parlour.record.step", number, excess.get());
        }
        replay(step);
        try {
            record.verify(this);
        } catch (InputException e) {
            throw new InputException(words.message("parlour.record.step", number, e), e);
        }
    }

    /**
     * Plays one step again, with its own chance outcomes. For a record's steps, {@link #replayNext} checks more.
     *
     * @throws InputException naming the step, if it breaks the rules; nothing has changed then
     */
    public void replay(Step step) {
        try {
            ScriptedDice script = new ScriptedDice(step.chance());
            Seat seat = seat(step.player());
            Optional<Refusal> refusal;
            if (EarlyEnd.isMove(step.move())) {
                script.requireDone();
                refusal = endEarly(seat, Spelling.tidy(step.move()), step.by());
            } else {
                refusal = play(seat, step.move(), step.by(), StepRecorder.replaying(script), script::requireDone);
            }
            if (refusal.isPresent()) {
                throw new InputException(words.message(refusal.get().reason()));
            }
        } catch (InputException e) {
            throw new InputException(words.message("parlour.record.step", steps.size() + 1, e), e);
        }
    }

    /**
     * Plays a move as it was typed, in any case and spacing, or says why not and changes nothing. The parts that a {@link
     * #draft} lacks are filled in as a timer would.
     */
    public Optional<Refusal> play(Seat seat, String move) {
        return play(seat, move, By.PLAYER);
    }

    /** Plays a move that the host may have made for the seat. */
    public Optional<Refusal> play(Seat seat, String move, By by) {
        return Referee.pastLimit(steps.size(), move)
                .map(Refusal::new)
                .or(() -> play(seat, move, by, new StepRecorder(dice, true), () -> {}));
    }

    private Optional<Refusal> play(Seat seat, String typed, By by, StepRecorder recorder, Runnable lastCheck) {
        Referee.Ruling ruling = position.rule(seat, typed);
        if (ruling instanceof Referee.Refused refused) {
            return Optional.of(new Refusal(refused.reason()));
        }
        Referee.Allowed<?> allowed = (Referee.Allowed<?>) ruling;
        String text = allowed.text();

        if (by == By.TIMEOUT) {
            recorder.tell("parlour.timeout", seat);
        }
        try {
            position.play(allowed, recorder);
            lastCheck.run();
        } catch (InputException | RulesException e) {
            // Rules that have just failed are not trusted to have made sound copies.
            position = checkpoints.fromStart(steps.size());
            throw e;
        }
        steps.add(new Step(name(seat), text, recorder.chance(), by));
        told(recorder.lines());
        return Optional.empty();
    }

    /** Tries the parts of a move, joined by semicolons, where nobody else sees them. Nothing is played. */
    public Draft draft(Seat seat, String typed) {
        return Referee.pastLimit(steps.size(), typed)
                .map(reason -> Draft.none(Optional.of(new Refusal(reason)), List.of()))
                .orElseGet(() -> position.draft(seat, typed));
    }

    /**
     * Whether the seat has answered a question that others are still answering, and its answer drew and showed nothing,
     * to them or to itself. It can then be changed with nobody's consent.
     */
    public boolean mayWithdraw(Seat seat) {
        return game.info().hasSecrets()
                && withdrawable.computeIfAbsent(
                        seat, any -> SecretPick.isAt(lastStepOf(seat), steps, position, checkpoints));
    }

    /**
     * Removes the seat's last step, if it {@linkplain #mayWithdraw may}, and keeps the later ones. Listeners hear nothing.
     *
     * @return the index that the step had
     */
    public int withdraw(Seat seat) {
        if (!mayWithdraw(seat)) {
            throw new IllegalStateException(name(seat) + " has no secret answer to change");
        }
        int index = lastStepOf(seat);
        List<Step> later = List.copyOf(steps.subList(index + 1, steps.size()));
        rewindTo(index);
        log.unheard(() -> later.forEach(this::replay));
        return index;
    }

    private int lastStepOf(Seat seat) {
        int index = steps.size() - 1;
        while (index >= 0 && !steps.get(index).player().equals(name(seat))) {
            index--;
        }
        return index;
    }

    /** Completes the setup or a step. The log comes last, since its listeners may ask for the record. */
    private void told(List<LogLine> lines) {
        withdrawable.clear();
        digests.add(Digest.after(digests.isEmpty() ? 0 : digest(), lines, phase(), seats()));
        log.add(List.of(lines.stream()
                .map(line -> new LogLine(line.audience(), unlessEmpty(line.secret()), unlessEmpty(line.others())))
                .toArray(LogLine[]::new)));
    }

    /** A game drops a line from its log by giving its key no words. */
    private Text unlessEmpty(Text line) {
        return words.pattern(words.choose(line).key()).filter(String::isEmpty).isPresent() ? Text.NONE : line;
    }

    /**
     * Has the seat resign, whether or not it must decide. Unless that ends the match, the front end has a bot play the
     * seat on. {@link #play} does not take this move, so that nobody can type it.
     */
    public Optional<Refusal> resign(Seat seat) {
        return endEarly(seat, Step.RESIGN, By.PLAYER);
    }

    /**
     * Stops the match, as the seat proposed. Those who have not resigned draw. The front end asks the others first.
     */
    public Optional<Refusal> end(Seat seat) {
        return endEarly(seat, Step.END, By.PLAYER);
    }

    /**
     * The seats that have resigned.
     */
    public Seats resigned() {
        return position.earlyEnd().resigned();
    }

    /** Whether none of the seat's rivals {@linkplain org.parlour.api.State#canWin can win}, so that a fallen clock is only a draw. */
    public boolean rivalsCannotWin(Seat seat) {
        return position.ask(state -> position.earlyEnd().rivalsCannotWin(seat, state));
    }

    private Optional<Refusal> endEarly(Seat seat, String move, By by) {
        if (phase().isOver()) {
            return Optional.of(new Refusal(Text.of("parlour.refusal.over")));
        }
        if (move.equals(Step.RESIGN) && resigned().contains(seat)) {
            return Optional.of(new Refusal(Text.of("parlour.refusal.out", seat)));
        }
        Step step = new Step(name(seat), move, List.of(), by);
        position.endEarly(seat, step);
        steps.add(step);
        Text line = position.earlyEnd().line(seat);
        told(List.of(new LogLine(Seats.NONE, line, line)));
        return Optional.empty();
    }

    /** Keeps the first so many steps, and takes back the rest. The dice do not go back, and listeners hear nothing. */
    public void rewindTo(int count) {
        Objects.checkFromToIndex(0, count, steps.size());
        position = checkpoints.stateAfter(count);
        steps.subList(count, steps.size()).clear();
        digests.subList(count + 1, digests.size()).clear();
        log.forgetAfter(count);
        lineOfPlay = new Object();
        withdrawable.clear();
    }

    private GuardedState initialState() {
        return new GuardedState(
                game, settings, botSeats(), players(), new LookaheadContext(new ScriptedDice(setupChance)));
    }

    private Seats botSeats() {
        Seats seats = Seats.NONE;
        for (String name : bots.keySet()) {
            seats = seats.with(seat(name));
        }
        return seats;
    }

    /** Who must decide, or how the game ended. */
    public Phase phase() {
        return position.phase();
    }

    /** The seat's legal moves: none unless it must decide, or is {@linkplain Phase#optionalSeats optional}. */
    public List<Move> moves(Seat seat) {
        return position.isAsked(seat) ? position.ask(state -> List.copyOf(state.moves(seat))) : List.of();
    }

    /**
     * The seat's legal moves beyond those that are listed.
     */
    public List<Compound<?>> compounds(Seat seat) {
        return position.isAsked(seat) ? position.ask(state -> List.copyOf(state.compounds(seat))) : List.of();
    }

    /**
     * The move that {@link #play} would take this text for, or none if it would be refused. Nothing is played.
     */
    public Optional<Move> findMove(Seat seat, String typed) {
        return Referee.pastLimit(steps.size(), typed).isEmpty()
                        && position.rule(seat, typed) instanceof Referee.Allowed<?> allowed
                ? Optional.of(allowed.move())
                : Optional.empty();
    }

    /**
     * Whether the text, typed at the time, meant the move of one of the {@link #steps}. It tells a retry from another move.
     */
    public boolean wasPlayedAt(int index, String typed) {
        Step step = steps.get(index);
        return step.move().equals(typed)
                || (checkpoints.stateAfter(index).rule(seat(step.player()), typed) instanceof Referee.Allowed<?> allowed
                        && allowed.text().equals(step.move()));
    }

    /**
     * Whether the last so many moves may have shown a seat something that it did not know. A script can tell. In any other
     * game with secrets, every move may have.
     */
    public boolean mayHaveShownSecret(int moves) {
        return game.info().hasSecrets()
                && position.ask(state -> !(state instanceof Scripted script) || script.showedSecret(moves));
    }

    /** The move to play for a seat that must decide and does not. */
    public Move timeoutMove(Seat seat) {
        return position.ask(state -> state.timeoutMove(seat));
    }

    /** How many steps had been played when a seat that must decide was asked. Others may have answered since. An optional seat is asked afresh after every step. */
    public int askedAt(Seat seat) {
        return position.askedAt(seat);
    }

    /** The question put to a seat that must decide. A bot may think about it on another thread, with its own dice. */
    public Decision<?> decision(Seat seat, Dice botDice) {
        MatchKnowledge knowledge =
                new MatchKnowledge(lineOfPlay, game, settings.options(), players(), log.heardSoFar(seat));
        return position.ask(state -> new StateDecision<>(state.copy(), seat, knowledge, new LookaheadContext(botDice)));
    }

    /** What the viewer may see: one seat, {@link Seats#NONE} for a spectator, or {@link #seats()} for everything. */
    public View view(Seats viewer) {
        return position.ask(state -> state.view(viewer));
    }

    /** The whole log as the viewer heard it. */
    public List<Event> events(Seats viewer) {
        return events(viewer, -1, steps.size());
    }

    /** What the viewer heard after one step, up to and including another. */
    public List<Event> events(Seats viewer, int after, int upTo) {
        return log.events(viewer, after, upTo);
    }

    /**
     * Passes on what the viewer hears from now on, after each step is complete.
     *
     * @return the way to stop
     */
    public Runnable listen(Seats viewer, Consumer<Event> listener) {
        return log.listen(viewer, listener);
    }

    /** Says this match's text, with its players' names. */
    public Words words() {
        return words;
    }

    /** The game that is being played. */
    public Game game() {
        return game;
    }

    /** Every seat. */
    public Seats seats() {
        return Seats.all(settings.players());
    }

    /** The players' names, in seat order. */
    public List<String> players() {
        return roster.names();
    }

    /** The name of the seat's player. */
    public String name(Seat seat) {
        return players().get(seat.index());
    }

    /**
     * The seat of a player, in any case.
     *
     * @throws InputException if nobody has that name
     */
    public Seat seat(String name) {
        return roster.seat(name)
                .orElseThrow(() ->
                        words.refuse("parlour.name.unknown", Spelling.echo(name), Spelling.advice(name, players())));
    }

    /** The kind of bot in the seat, such as {@code mcts:200}. The front end makes its moves. */
    public Optional<String> bot(Seat seat) {
        return Optional.ofNullable(bots.get(name(seat)));
    }

    /** The steps so far, secrets and all. The list follows the match. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Sums up the numbers in the log, who had to decide and the outcome. Rules that change those change it; words do not. */
    public long digest() {
        return digests.get(digests.size() - 1);
    }

    /** The {@link #digest} as it was after so many steps. */
    public long digestAfter(int count) {
        return digests.get(count);
    }

    /** The match so far, secrets and all. */
    public MatchRecord record() {
        return new MatchRecord(
                game.info().id(),
                settings.rules(),
                players(),
                bots,
                settings.options(),
                setupChance,
                steps,
                Placing.of(this),
                List.of(digests.stream().map(Digest::check).toArray(String[]::new)));
    }
}

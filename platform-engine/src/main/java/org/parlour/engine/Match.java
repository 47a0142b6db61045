package org.parlour.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.playout.Question;
import org.parlour.engine.step.Recorder;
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
    private final Log log = new Log();
    private Position position;

    Match(Game game, Settings settings, List<String> players, Map<String, String> bots, Dice setupDice, Dice dice) {
        this.game = game;
        this.settings = settings;
        this.dice = dice;
        players.forEach(roster::add);
        this.words = Words.of(game).naming(roster.names());
        bots.forEach((name, bot) -> this.bots.put(name(seat(name)), bot));
        Recorder setup = new Recorder(setupDice, true);
        this.position = new Position(game, settings, setup);
        this.setupChance = setup.chance();
        log.add(setup.lines());
    }

    /** Begins to set up a match of the game. */
    public static MatchBuilder of(Game game) {
        return new MatchBuilder(game);
    }

    /**
     * Plays a record again. The match goes on from there with the dice.
     *
     * @throws InputException naming the step, if the record breaks the rules
     */
    public static Match replay(Game game, MatchRecord record, Dice dice) {
        if (!record.game().equals(game.info().id())) {
            throw Words.engine()
                    .refuse("parlour.record.game", record.game(), game.info().id());
        }
        Settings settings = Settings.of(game, record.rules(), record.players().size(), record.options());
        Script script = new Script(record.chance());
        Match match;
        try {
            match = new Match(game, settings, record.players(), record.bots(), script, dice);
            script.requireDone();
        } catch (InputException e) {
            throw new InputException(Words.engine().message("parlour.record.setup", e), e);
        }
        record.steps().forEach(match::replay);
        return match;
    }

    /**
     * Plays the next step of a record, with its own chance outcomes.
     *
     * @throws InputException naming the step, if it breaks the rules; nothing has changed then
     */
    public void replay(Step step) {
        try {
            Script script = new Script(step.chance());
            Optional<Refusal> refusal = play(seat(step.player()), step.move(), step.by(), script, script::requireDone);
            if (refusal.isPresent()) {
                throw new InputException(words.message(refusal.get().reason()));
            }
        } catch (InputException e) {
            throw new InputException(words.message("parlour.record.step", steps.size() + 1, e), e);
        }
    }

    /** Plays a move as it was typed, in any case and spacing, or says why not and changes nothing. */
    public Optional<Refusal> play(Seat seat, String move) {
        return play(seat, move, By.PLAYER);
    }

    /** Plays a move that the host may have made for the seat. */
    public Optional<Refusal> play(Seat seat, String move, By by) {
        return play(seat, move, by, dice, () -> {});
    }

    private Optional<Refusal> play(Seat seat, String typed, By by, Dice source, Runnable lastCheck) {
        Referee.Ruling ruling = position.rule(seat, typed);
        if (ruling instanceof Referee.Refused refused) {
            return Optional.of(new Refusal(refused.reason()));
        }
        Referee.Allowed<?> allowed = (Referee.Allowed<?>) ruling;
        String text = allowed.move().text();
        Recorder recorder = new Recorder(source, true);
        if (by == By.TIMEOUT) {
            recorder.tell("parlour.timeout", seat);
        }
        try {
            position.play(allowed, recorder);
            lastCheck.run();
        } catch (InputException | RulesException e) {
            rewindTo(steps.size());
            throw e;
        }
        steps.add(new Step(name(seat), text, recorder.chance(), by));
        log.add(recorder.lines());
        return Optional.empty();
    }

    /** Keeps the first so many steps, and takes back the rest. The dice do not go back, and listeners hear nothing. */
    public void rewindTo(int count) {
        Position rebuilt = new Position(game, settings, new Unheard(new Script(setupChance)));
        for (Step step : steps.subList(0, count)) {
            if (!(rebuilt.rule(seat(step.player()), step.move()) instanceof Referee.Allowed<?> allowed)) {
                throw new RulesException(game, new IllegalStateException("it does not replay " + step));
            }
            rebuilt.play(allowed, new Unheard(new Script(step.chance())));
        }
        position = rebuilt;
        steps.subList(count, steps.size()).clear();
        log.forgetAfter(count);
    }

    /** Who must decide, or how the game ended. */
    public Phase phase() {
        return position.phase();
    }

    /** The seat's legal moves: none unless it must decide. */
    public List<Move> moves(Seat seat) {
        return phase().acting().contains(seat) ? position.ask(state -> List.copyOf(state.moves(seat))) : List.of();
    }

    /** The move to play for a seat that must decide and does not. */
    public Move timeoutMove(Seat seat) {
        return position.ask(state -> state.timeoutMove(seat));
    }

    /** How many steps had been played when a seat that must decide was asked. Others may have answered since. */
    public int askedAt(Seat seat) {
        return position.askedAt(seat);
    }

    /** The question put to a seat that must decide. A bot may think about it on another thread, with its own dice. */
    public Decision<?> decision(Seat seat, Dice botDice) {
        return position.ask(state -> new Question<>(state.copy(), seat, settings.players(), new Unheard(botDice)));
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

    /** The match so far, secrets and all. */
    public MatchRecord record() {
        return new MatchRecord(
                game.info().id(), settings.rules(), players(), bots, settings.options(), setupChance, steps);
    }
}

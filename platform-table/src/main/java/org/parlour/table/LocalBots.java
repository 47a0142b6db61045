package org.parlour.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.parlour.api.Dice;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.bots.Hint;
import org.parlour.engine.coordinator.AskBot;
import org.parlour.engine.coordinator.Coordinator;
import org.parlour.engine.input.Spelling;

/** The bots of a local match, and what they are thinking about. */
final class LocalBots {
    private final Coordinator coordinator;
    private final Bots kinds;
    private final long seed;
    private final Scheduler scheduler;
    private final Map<String, Player> players = new HashMap<>();

    private record Thought(AskBot question, CompletableFuture<Answer> answer) {}

    /** By decision. */
    private final Map<String, Thought> thoughts = new HashMap<>();

    /** Refuses a match whose bots are not installed. */
    LocalBots(Coordinator coordinator, Bots kinds, long seed, Scheduler scheduler) {
        this.coordinator = coordinator;
        this.kinds = kinds;
        this.seed = seed;
        this.scheduler = scheduler;
        if (!coordinator.state().isOver()) {
            forEachBot(this::player);
        }
    }

    /** Gives the kind of bot in its usual spelling, unless it cannot play the game. */
    String check(String kind) {
        kinds.player(coordinator.match().game(), kind);
        return Spelling.tidyBot(kind);
    }

    /** Sets the bots thinking that are not yet, and stops those that are no longer asked. Any thread may be told of an answer. */
    void think(List<AskBot> questions, Runnable onAnswer) {
        Map<String, Thought> stale = new HashMap<>(thoughts);
        for (AskBot question : questions) {
            if (stale.remove(question.decision()) == null) {
                CompletableFuture<Answer> answer =
                        ask(player(question.seat(), question.bot()), question.seat(), question.decision());
                thoughts.put(question.decision(), new Thought(question, answer));
                var unused = answer.thenRun(onAnswer);
            }
        }
        thoughts.keySet().removeAll(stale.keySet());
        stale.values().forEach(thought -> thought.answer().cancel(true));
    }

    /** Hands over the answers that have been found. */
    void collect(BiConsumer<AskBot, Answer> receiver) {
        for (Thought thought : List.copyOf(thoughts.values())) {
            if (thought.answer().isDone()) {
                thoughts.remove(thought.question().decision());
                receiver.accept(thought.question(), thought.answer().join());
            }
        }
    }

    CompletableFuture<Optional<Hint>> hint(Seat seat) {
        return Hint.ask(
                kinds,
                coordinator.match(),
                seat,
                dice("hint " + coordinator.match().steps().size()),
                scheduler::inBackground);
    }

    /** Tells the bots that want to know how the match has ended. */
    void tellResult() {
        forEachBot((seat, kind) -> Answer.tellResult(player(seat, kind), coordinator.match(), seat));
    }

    private void forEachBot(BiConsumer<Seat, String> action) {
        for (Seat seat : coordinator.match().seats()) {
            Optional.ofNullable(coordinator.state().seating().occupant(seat).bot())
                    .ifPresent(kind -> action.accept(seat, kind));
        }
    }

    private Player player(Seat seat, String kind) {
        return players.computeIfAbsent(
                seat.index() + kind, any -> kinds.standIn(coordinator.match().game(), kind));
    }

    private CompletableFuture<Answer> ask(Player player, Seat seat, String question) {
        return Answer.ask(player, coordinator.match(), seat, dice(question), scheduler::inBackground);
    }

    /** They depend on the question, and not on what else has been asked. They are split off, since the match's may have the same seed. */
    private Dice dice(String question) {
        return Chance.seeded(new SplittableRandom(seed ^ ((long) question.hashCode() << Integer.SIZE))
                .split()
                .nextLong());
    }
}

package org.parlour.testkit;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Text;
import org.parlour.api.script.ScriptedGame;
import org.parlour.engine.RulesException;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.code.GameCode;

/** The faults so far, and where the checks are. The watchdog reads it while the checking thread may be stuck. */
final class Findings {
    static final Words WORDS = Words.engine().with(Folder.of(Findings.class, "parlour.testkit"));
    private static final int MOST_FAULTS = 30;

    /** Gives up a match that cannot go on, once its fault has been added. */
    static final class Abandoned extends RuntimeException {}

    private final GameCode code;
    private final boolean scripted;
    private final Map<String, Fault> faults = new LinkedHashMap<>();
    private final Set<String> seenInSamples = new HashSet<>();
    private final Map<String, Message> gaps = new LinkedHashMap<>();
    private final AtomicLong calls = new AtomicLong();
    private volatile @Nullable StepHistory history;
    private String id;
    private int matches;
    private long steps;

    Findings(Game game) {
        code = new GameCode(game.getClass());
        scripted = game instanceof ScriptedGame;
        id = game.getClass().getName();
    }

    synchronized void identify(String id) {
        this.id = id;
    }

    /** Notes that the rules are about to be called in this match, which is where the next fault is said to be. */
    void enter(StepHistory history) {
        this.history = history;
        calls.incrementAndGet();
    }

    long calls() {
        return calls.get();
    }

    synchronized void count(StepHistory match) {
        matches++;
        steps += match.size();
    }

    synchronized boolean hasPlayed(int enoughMatches, long enoughSteps) {
        return matches >= enoughMatches || steps >= enoughSteps;
    }

    /** Adds a fault, unless there is one of its kind. The kind is also the key of its text. */
    void add(String kind, Object... args) {
        put(kind, kind, Optional.empty(), args);
    }

    /** Adds a fault, unless there is one of its kind about the same thing. */
    void addAbout(String kind, Object... things) {
        put(kind + Arrays.toString(things), kind, Optional.empty(), things);
    }

    /** Adds a fault after which the match cannot go on, and gives the exception to throw. */
    Abandoned fatal(String kind, Object... args) {
        add(kind, args);
        return new Abandoned();
    }

    void threw(Throwable thrown) {
        Throwable cause = thrown instanceof RulesException && thrown.getCause() != null ? thrown.getCause() : thrown;
        String place = place(cause.getStackTrace());
        put("throws" + place, "throws", Optional.of(cause), cause.toString(), place);
    }

    /** The innermost frame that is in the game's own code. */
    String place(StackTraceElement[] stack) {
        return code.place(stack);
    }

    synchronized void gap(String key, Object... args) {
        gaps.put(key, WORDS.message(key, args));
    }

    synchronized boolean has(String kind) {
        return faults.containsKey(kind);
    }

    synchronized boolean isEmpty() {
        return faults.isEmpty();
    }

    synchronized Report report() {
        return new Report(id, matches, steps, List.copyOf(faults.values()), List.copyOf(gaps.values()));
    }

    private synchronized void put(String identity, String kind, Optional<Throwable> cause, Object... args) {
        Optional<StepHistory> where = Optional.ofNullable(history);
        boolean inSample = where.filter(StepHistory::isSample).isPresent();
        // No record leads to a sample, so a fault that is seen again in a real match is told from there.
        boolean better = !inSample && seenInSamples.remove(identity);
        if (!better && (faults.containsKey(identity) || faults.size() >= MOST_FAULTS)) {
            return;
        }
        if (inSample) {
            seenInSamples.add(identity);
        }
        // A script has no copy() or resample() to mend, so some faults have other cures for it.
        Text what = scripted ? Text.of("script." + kind, args).or(Text.of(kind, args)) : Text.of(kind, args);
        Text text = where.map(seen -> Text.of("seen", what, seen.describe())).orElse(what);
        faults.put(identity, new Fault(kind, WORDS.message(text), where.map(StepHistory::record), cause));
    }
}

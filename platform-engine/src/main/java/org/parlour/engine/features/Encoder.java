package org.parlour.engine.features;

import static org.parlour.engine.features.Facts.MINE;
import static org.parlour.engine.features.Facts.NO_OWNER;
import static org.parlour.engine.features.Facts.NO_SUBJECT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;

/**
 * Gives the features of the position that it last {@linkplain #observe observed}, and of moves in it. For one thread.
 *
 * <p>A move's features are the facts about whatever it names, with that name left out. So "buy where I nearly have the
 * most shares" is learnt once for all companies, and "lay beside my own piece" once for all squares.
 */
public final class Encoder {
    private static final int BIAS = Hash.of("bias");
    private static final int PHASE = Hash.of("phase");
    private static final int ACTING = Hash.of("acting");
    private static final int SEAT = Hash.of("seat");
    private static final int WAIT = Hash.of("wait");
    private static final int BESIDE = Hash.of("beside");

    /** Words after so many share their features. */
    private static final int LAST_SLOT = 2;

    private static final int SIDES = 4;

    private final ObjectReader objects;
    private final ScriptReader scripts;
    private final Facts facts;
    private final List<Integer> setup = new ArrayList<>();
    private final boolean hasSecrets;
    private int phase;

    /** The options are those that every seat sees. */
    public Encoder(Vocabulary vocabulary, boolean hasSecrets, int players, Map<String, String> options) {
        this.hasSecrets = hasSecrets;
        objects = new ObjectReader(vocabulary, players);
        scripts = new ScriptReader(objects);
        facts = objects.facts;
        setup.add(BIAS);
        setup.add(Hash.mix(BIAS, players));
        options.forEach((key, value) -> setup.add(Hash.mix(key.hashCode(), value.hashCode())));
    }

    /** Reads what the seat may see, and nothing else. */
    public void observe(State<?> state, Seat seat) {
        objects.begin(seat);
        if (state instanceof Scripted script) {
            scripts.read(script, seat);
        } else {
            objects.read(state.view(Seats.of(seat)), NO_OWNER, NO_SUBJECT, 0);
        }
        phase = Hash.mix(PHASE, state.phase().name().hashCode());
        facts.add(NO_OWNER, NO_SUBJECT, phase, 1);
        facts.add(NO_OWNER, NO_SUBJECT, Hash.mix(SEAT, seat.index()), 1);
        objects.read(state.phase().acting(), NO_OWNER, NO_SUBJECT, ACTING);
        facts.summarise(objects.players);
    }

    /** The whole position. */
    public Features position() {
        Features features = new Features(2 * facts.size() + setup.size());
        setup.forEach(features::add);
        for (int fact = 0; fact < facts.size(); fact++) {
            if (!isScenery(fact)) {
                features.addNumber(Hash.mix(kind(fact), facts.subjects[fact]), facts.amounts[fact]);
            }
        }
        return features;
    }

    /** For each company, card or square, the facts about it. A game with secrets is seldom decided by squares that nobody owns. */
    public List<Features> subjects() {
        List<Features> subjects = new ArrayList<>(facts.bySubject.size());
        for (int number = 0; number < facts.bySubject.size(); number++) {
            int subject = facts.bySubject.key(number);
            if (!hasSecrets || !Word.isSquare(subject) || isOwned(subject)) {
                Features features = new Features(8);
                features.add(subject);
                addFactsAbout(subject, 0, features);
                subjects.add(features);
            }
        }
        return subjects;
    }

    /** What the seat has and has done, which holds its secrets. */
    public Features belongings() {
        Features features = new Features(facts.size());
        features.add(BIAS);
        addFactsOf(MINE, scripts.role(), features);
        return features;
    }

    /** A move, or null for letting a chance go by. */
    public Features move(@Nullable Move move) {
        Features features = new Features(32);
        if (move == null) {
            features.add(WAIT);
            features.add(Hash.mix(phase, WAIT));
            return features;
        }
        List<Word> words = objects.vocabulary.words(move);
        int verb = words.get(0).hasDigit ? phase : words.get(0).key;
        features.add(verb);
        features.add(Hash.mix(phase + scripts.role(), verb));
        features.add(Hash.mix(verb, -words.size()));
        int previous = verb;
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            if (index > 1) {
                features.add(Hash.mix(verb + previous, word.key));
            }
            addWord(word, Hash.mix(verb, Math.min(index, LAST_SLOT)), features);
            previous = word.key;
        }
        return features;
    }

    private void addWord(Word word, int slot, Features features) {
        features.add(Hash.mix(slot, word.key));
        addFactsAbout(word.key, slot, features);
        for (Word.Measure measure : word.measures) {
            features.add(Hash.mix(slot, measure.name()), measure.amount());
        }
        for (int index = 0; index < word.aspects.length; index++) {
            features.add(Hash.mix(slot, word.aspects[index]));
            addFactsAbout(word.aspects[index], slot + 1 + index, features);
        }
        for (int step = 0; step < word.neighbours.length; step++) {
            addFactsAbout(word.neighbours[step], slot + BESIDE + step / SIDES, features);
            addFactsAbout(word.neighbours[step], slot - BESIDE + step, features);
        }
        int owner = objects.ownerCalled(word);
        if (owner != NO_OWNER) {
            // Whom to help or harm depends on who we are.
            features.add(Hash.mix(slot + SEAT, owner));
            addFactsOf(owner, slot + SEAT + scripts.role(), features);
        }
    }

    private void addFactsAbout(int subject, int slot, Features features) {
        for (int fact = facts.first(subject); fact != IntMap.ABSENT; fact = facts.next[fact]) {
            features.addNumber(Hash.mix(slot, kind(fact)), facts.amounts[fact]);
        }
    }

    private void addFactsOf(int owner, int slot, Features features) {
        for (int fact = 0; fact < facts.size(); fact++) {
            if (facts.owners[fact] == owner) {
                features.addNumber(Hash.mix(slot + facts.names[fact], facts.subjects[fact]), facts.amounts[fact]);
            }
        }
    }

    /** Such facts are many, and matter to the moves beside them more than to the position. */
    private boolean isScenery(int fact) {
        return facts.owners[fact] == NO_OWNER && Word.isSquare(facts.subjects[fact]);
    }

    private boolean isOwned(int subject) {
        int fact = facts.first(subject);
        while (fact != IntMap.ABSENT && facts.owners[fact] == NO_OWNER) {
            fact = facts.next[fact];
        }
        return fact != IntMap.ABSENT;
    }

    private int kind(int fact) {
        return Hash.mix(facts.names[fact], facts.owners[fact]);
    }
}

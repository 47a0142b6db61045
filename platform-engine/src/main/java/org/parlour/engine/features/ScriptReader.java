package org.parlour.engine.features;

import static org.parlour.engine.features.Facts.MINE;
import static org.parlour.engine.features.Facts.NO_OWNER;
import static org.parlour.engine.features.Facts.NO_SUBJECT;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.internal.script.Onlooker;
import org.parlour.api.internal.script.Scripted;

/** Reads {@link Facts} from a script's zones, counters and values, and from what each seat has been seen to do. */
final class ScriptReader implements Onlooker {
    private static final int CARDS = Hash.of("cards");
    private static final int HINT = Hash.of("hint");
    // Stored models have this word in their keys.
    private static final int ANSWER = Hash.of("deed");

    private final ObjectReader reader;
    private final Facts facts;

    /** How many values of each name and owner have come, to tell them apart. */
    private final IntMap namesakes = new IntMap(1024);

    /** By owner: what it is known to be, so that an attack on the king differs from one on a stranger. */
    private final int[] roles;

    ScriptReader(ObjectReader reader) {
        this.reader = reader;
        this.facts = reader.facts;
        this.roles = new int[reader.players];
    }

    void read(Scripted script, Seat seat) {
        namesakes.clear();
        Arrays.fill(roles, 0);
        script.show(seat, this);
    }

    /** A key for what the seat itself is, or 0. */
    int role() {
        return roles[MINE];
    }

    @Override
    public void value(String name, @Nullable Seat seat, Object value) {
        int owner = reader.owner(seat);
        int key = Hash.mix(name.hashCode(), owner);
        int number = namesakes.get(key) + 1;
        namesakes.put(key, number);
        reader.readField(value, owner, NO_SUBJECT, Hash.mix(name.hashCode(), number));
    }

    @Override
    public void cards(String zone, @Nullable Seat seat, Object card, int count) {
        reader.readWord(word(card), reader.owner(seat), NO_SUBJECT, Hash.mix(zone.hashCode(), CARDS), count);
    }

    @Override
    public void cardAt(String zone, @Nullable Seat seat, int place, Object card) {
        int name = Hash.mix(Hash.mix(zone.hashCode(), CARDS), place);
        reader.readWord(word(card), reader.owner(seat), NO_SUBJECT, name, 1);
    }

    @Override
    public void loneCard(Seat seat, Object card) {
        roles[reader.owner(seat)] += card instanceof Enum<?> ? word(card).key : 0;
    }

    @Override
    public void hint(String zone, @Nullable Seat seat, int place, Text label, boolean matched) {
        int name = Hash.mix(zone.hashCode(), matched ? HINT : -HINT);
        reader.read(label, reader.owner(seat), Word.number(place), name);
    }

    @Override
    public void answer(PublicAnswer answer, int times) {
        read(answer, Hash.mix(answer.verb().hashCode(), ANSWER), times);
    }

    @Override
    public void recent(PublicAnswer answer, int ago) {
        read(answer, Hash.mix(answer.verb().hashCode(), ANSWER + 1 + ago), 1);
    }

    private void read(PublicAnswer answer, int name, int times) {
        int doer = reader.owner(answer.seat());
        Object item = answer.item();
        Object aim = answer.target() != null ? answer.target() : item;
        int victim = aim == null ? NO_OWNER : reader.ownerCalled(word(aim));
        facts.add(doer, item == null || item instanceof Seat ? NO_SUBJECT : word(item).key, name, times);
        if (victim != NO_OWNER) {
            facts.add(doer, NO_SUBJECT, Hash.mix(name, victim == MINE ? 1 : roles[victim]), times);
            facts.add(victim, NO_SUBJECT, Hash.mix(name + 1, doer == MINE ? 1 : roles[doer]), times);
        }
    }

    private Word word(Object thing) {
        return reader.vocabulary.word(thing);
    }
}

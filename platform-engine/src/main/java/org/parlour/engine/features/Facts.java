package org.parlour.engine.features;

import java.util.BitSet;

/**
 * What one seat knows, as a table of amounts. Each has an owner, a subject and a name, as in "mine, tower, shares: 3".
 * Owners count round the table from that seat, so that what is learnt in one seat holds in all.
 */
final class Facts {
    static final int MINE = 0;
    static final int NO_OWNER = -1;

    /** The owner of the seat's lead over its best rival. */
    static final int LEAD = -2;

    static final int NO_SUBJECT = 0;

    /** Further facts are left out. */
    private static final int MOST = 2048;

    private static final int TOTAL = Hash.of("total");

    final int[] owners = new int[MOST];
    final int[] subjects = new int[MOST];
    final int[] names = new int[MOST];
    final float[] amounts = new float[MOST];

    /** The next fact about the same subject, or {@link IntMap#ABSENT}. */
    final int[] next = new int[MOST];

    final IntMap bySubject = new IntMap(MOST);

    private final BitSet isNumber = new BitSet();
    private final IntMap index = new IntMap(MOST);

    int size() {
        return index.size();
    }

    void clear() {
        index.clear();
        isNumber.clear();
        bySubject.clear();
    }

    /** As {@link #add}, for a number that the game keeps, and not a count of things. */
    void addNumber(int owner, int subject, int name, float amount) {
        int before = size();
        add(owner, subject, name, amount);
        isNumber.set(before, size() > before);
    }

    /** Amounts with the same owner, subject and name add up. */
    void add(int owner, int subject, int name, float amount) {
        int key = key(owner, subject, name);
        int fact = index.get(key);
        if (fact != IntMap.ABSENT) {
            amounts[fact] += amount;
        } else if (size() < MOST) {
            fact = size();
            index.put(key, fact);
            owners[fact] = owner;
            subjects[fact] = subject;
            names[fact] = name;
            amounts[fact] = amount;
            if (subject != NO_SUBJECT) {
                next[fact] = bySubject.get(subject);
                bySubject.put(subject, fact);
            }
        }
    }

    /** Adds what a small model would be slow to work out: leads, what they are worth, and totals over all subjects. */
    void summarise(int players) {
        for (int fact = 0, plain = size(); fact < plain; fact++) {
            addTotal(fact);
        }
        for (int fact = 0, all = size(); fact < all && players > 1; fact++) {
            if (owners[fact] >= MINE
                    && (Math.abs(amounts[fact]) > 1 || hasWorth(subjects[fact]))
                    && index.get(key(LEAD, subjects[fact], names[fact])) == IntMap.ABSENT) {
                float best = Float.NEGATIVE_INFINITY;
                for (int rival = 1; rival < players; rival++) {
                    best = Math.max(best, amount(rival, fact));
                }
                addLead(fact, amount(MINE, fact) - best);
            }
        }
    }

    private void addTotal(int fact) {
        if (subjects[fact] != NO_SUBJECT) {
            add(owners[fact], NO_SUBJECT, Hash.mix(names[fact], TOTAL), amounts[fact]);
        }
    }

    /** With its products with the subject's own numbers: shares times their price, or a majority times its prize. */
    private void addLead(int like, float lead) {
        int subject = subjects[like];
        for (int fact = first(subject); fact != IntMap.ABSENT && lead != 0; fact = next[fact]) {
            if (isWorth(fact)) {
                int name = Hash.mix(names[like], names[fact]);
                add(LEAD, NO_SUBJECT, name, lead * amounts[fact]);
                add(LEAD, NO_SUBJECT, name + 1, Math.signum(lead) * amounts[fact]);
            }
        }
        add(LEAD, subject, names[like], lead);
    }

    private boolean hasWorth(int subject) {
        int fact = first(subject);
        while (fact != IntMap.ABSENT && !isWorth(fact)) {
            fact = next[fact];
        }
        return fact != IntMap.ABSENT;
    }

    private boolean isWorth(int fact) {
        return owners[fact] == NO_OWNER && isNumber.get(fact);
    }

    /** The first fact about a subject, or {@link IntMap#ABSENT}. */
    int first(int subject) {
        return bySubject.get(subject);
    }

    private float amount(int owner, int like) {
        int fact = index.get(key(owner, subjects[like], names[like]));
        return fact == IntMap.ABSENT ? 0 : amounts[fact];
    }

    private static int key(int owner, int subject, int name) {
        return Hash.mix(name + owner, subject);
    }
}

package org.parlour.games.cards;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The legal answers to a question. A playout lists them at every move, and numbers are cheaper to store than references. */
final class Answers extends AbstractList<CardsMove> {
    /** Room enough that it seldom grows. More would take longer to clear than to fill. */
    private static final int USUAL_MOST = 24;

    private int[] numbers = new int[USUAL_MOST];
    private int size;

    private Answers() {}

    /** To the question that the table is asking the player. */
    static List<CardsMove> of(Table table, Player player) {
        Answers answers = new Answers();
        table.question().offer(table, player, answers);
        return answers;
    }

    @Override
    public boolean add(CardsMove move) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        numbers[size++] = move.number;
        return true;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public CardsMove get(int index) {
        return CardsMove.numbered(numbers[Objects.checkIndex(index, size)]);
    }
}

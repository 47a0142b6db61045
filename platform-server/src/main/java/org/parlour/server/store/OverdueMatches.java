package org.parlour.server.store;

import java.util.List;

/**
 * Finds the matches in which a server should have acted, the longest overdue first. It goes round them a page at a time,
 * so that those which stay overdue, as when their game hangs, cannot hide the others. For one thread at a time.
 */
public final class OverdueMatches {
    /** So that a backlog does not crowd out people's requests. */
    public static final int PAGE_SIZE = 500;

    private record Row(long dueAt, long number, String id) {}

    private static final Row START = new Row(Long.MIN_VALUE, 0, "");

    private final Store store;
    private Row last = START;

    public OverdueMatches(Store store) {
        this.store = store;
    }

    /** The ids of the next matches that were due by then. After the last page comes the first again. */
    public List<String> nextPage(long time) {
        List<Row> page = store.read(connection -> Sql.query(
                connection,
                """
                SELECT due_at, number, id FROM matches WHERE due_at <= ? AND (due_at, number) > (?, ?)
                ORDER BY due_at, number LIMIT ?""",
                row -> new Row(row.getLong(1), row.getLong(2), row.getString(3)),
                time,
                last.dueAt(),
                last.number(),
                PAGE_SIZE));
        last = page.size() < PAGE_SIZE ? START : page.get(PAGE_SIZE - 1);
        return page.stream().map(Row::id).toList();
    }
}

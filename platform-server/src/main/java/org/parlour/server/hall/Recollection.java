package org.parlour.server.hall;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.MatchRecord;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Chair;
import org.parlour.server.store.Played;
import org.parlour.server.store.Row;

/** Looks back on a finished match. */
final class Recollection {
    /** Where the last viewer got to, since the next request is likely for the step after it. */
    private @Nullable Play latest;

    static MatchRecord record(Row row, List<Played> steps) {
        Map<String, String> bots = new LinkedHashMap<>();
        for (Chair chair : row.chairs()) {
            if (chair.bot() != null) {
                bots.put(chair.name(), chair.bot());
            }
        }
        return row.terms()
                .record(row.names(), bots, steps.stream().map(Played::step).toList());
    }

    /** The whole match as it stood after so many steps. */
    Play after(int count, Row row, Play whole) {
        Play then = latest;
        // If the rules fail, it must not be used again.
        latest = null;
        if (then == null || then.steps().size() > count || then.edition() != whole.edition()) {
            then = Play.of(whole.edition(), row.terms(), row.names());
        }
        then.replay(whole.steps().subList(then.steps().size(), count).stream()
                .map(step -> new Played(step, 0))
                .toList());
        latest = then;
        return then;
    }
}

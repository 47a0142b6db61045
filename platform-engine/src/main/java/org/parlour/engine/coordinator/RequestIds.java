package org.parlour.engine.coordinator;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ids of each person's latest requests, by which a repeat is known. */
final class RequestIds {
    private static final int KEPT = 256;
    private static final int ENTRY_BYTES = 100;

    /** A name may pass to another guest, who has sent nothing yet. */
    private record Sender(@Nullable String tokenHash, Set<String> ids) {}

    private final Map<String, Sender> byName = new HashMap<>();
    private long bytes;

    /** Takes in the journal's next entry, if it is about requests or their senders. */
    void apply(Entry entry) {
        if (entry instanceof Entry.Seated seated && seated.occupant().hasPerson()) {
            seat(seated.occupant());
        } else if (entry instanceof Entry.Requested request) {
            Set<String> ids = sender(request.player()).ids();
            ids.add(request.id());
            bytes += bytes(request.id());
            if (ids.size() > KEPT) {
                String oldest = ids.iterator().next();
                ids.remove(oldest);
                bytes -= bytes(oldest);
            }
        }
    }

    boolean contains(Entry.Requested request) {
        Sender sender = byName.get(request.player());
        return sender != null && sender.ids().contains(request.id());
    }

    /** Roughly the most memory that they take. */
    long bytes() {
        return bytes + 4L * ENTRY_BYTES * byName.size();
    }

    private static long bytes(String id) {
        return ENTRY_BYTES + (long) Character.BYTES * id.length();
    }

    private void seat(Occupant person) {
        String name = Objects.requireNonNull(person.name());
        if (!Objects.equals(sender(name).tokenHash(), person.tokenHash())) {
            byName.put(name, new Sender(person.tokenHash(), new LinkedHashSet<>()));
        }
    }

    private Sender sender(String name) {
        return byName.computeIfAbsent(name, any -> new Sender(null, new LinkedHashSet<>()));
    }
}

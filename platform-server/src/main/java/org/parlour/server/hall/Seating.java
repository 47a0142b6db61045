package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.engine.Roster;
import org.parlour.server.store.Chair;

/** The chairs of a new match, under names that differ, and the tokens of those that people sit in. */
record Seating(List<Chair> chairs, List<Optional<String>> tokens) {
    static Seating of(List<Order.Place> places) {
        // Given names first, so that no bot takes one.
        Roster roster = new Roster();
        for (Order.Place place : places) {
            if (place.name() != null) {
                roster.add(place.name());
            }
        }
        List<Chair> chairs = new ArrayList<>();
        List<Optional<String>> tokens = new ArrayList<>();
        int named = 0;
        for (Order.Place place : places) {
            String name = place.name() != null ? roster.names().get(named++) : unnamed(roster, place);
            Optional<String> token =
                    place.name() != null && place.bot() == null ? Optional.of(Tokens.token()) : Optional.empty();
            chairs.add(new Chair(name, place.bot(), token.map(Tokens::hash).orElse(null)));
            tokens.add(token);
        }
        return new Seating(chairs, tokens);
    }

    /** The chairs, with a guest in the first that is vacant. */
    static List<Chair> withGuest(List<Chair> chairs, String name, String token) {
        Roster roster = new Roster();
        chairs.forEach(chair -> roster.add(chair.name()));
        roster.add(name);
        List<Chair> seated = new ArrayList<>(chairs);
        int index =
                chairs.indexOf(chairs.stream().filter(Chair::vacant).findFirst().orElseThrow());
        seated.set(index, new Chair(last(roster), null, Tokens.hash(token)));
        return seated;
    }

    List<String> names() {
        return chairs.stream().map(Chair::name).toList();
    }

    private static String unnamed(Roster roster, Order.Place place) {
        if (place.bot() != null) {
            roster.addBot(place.bot());
        } else {
            // A placeholder that no guest's name can clash with.
            roster.add(Tokens.matchId());
        }
        return last(roster);
    }

    private static String last(Roster roster) {
        List<String> names = roster.names();
        return names.get(names.size() - 1);
    }
}

package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.parlour.engine.Match;
import org.parlour.engine.Roster;

/** Gives seats names that differ. */
public final class SeatNames {
    private SeatNames() {}

    /**
     * The seats with their names tidied, and a name in the language for each bot that has none.
     *
     * @throws org.parlour.engine.text.InputException if a name is refused or repeated
     */
    public static List<Occupant> named(List<Occupant> seats, Locale language) {
        List<String> names = names(seats, seat -> seat.bot() != null, language, 0);
        List<Occupant> named = new ArrayList<>();
        for (Occupant seat : seats) {
            named.add(seat.vacant() ? seat : new Occupant(names.get(named.size()), seat.bot(), seat.tokenHash()));
        }
        return List.copyOf(named);
    }

    /** The names to set a match up with. An open seat gets a placeholder, which nobody is shown. */
    public static List<String> players(List<Occupant> seats) {
        return names(seats, seat -> true, Locale.ENGLISH, seats.size());
    }

    /** The seats of a record's players. */
    public static List<Occupant> of(Match match) {
        List<Occupant> seats = new ArrayList<>();
        match.seats()
                .forEach(seat ->
                        seats.add(new Occupant(match.name(seat), match.bot(seat).orElse(null), null)));
        return seats;
    }

    /** A guest's name as it is kept, unless it is refused or somebody has it. */
    static String guestName(List<Occupant> seats, String typed) {
        List<Occupant> all = new ArrayList<>(seats);
        all.add(new Occupant(typed, null, null));
        return names(all, seat -> false, Locale.ENGLISH, seats.size()).get(seats.size());
    }

    private static List<String> names(
            List<Occupant> seats, Predicate<Occupant> needsName, Locale language, int firstNew) {
        Roster roster = new Roster();
        String[] names = new String[seats.size()];
        Arrays.fill(names, "");
        // Given names first, so that no bot takes one.
        for (int index = 0; index < names.length; index++) {
            String name = seats.get(index).name();
            if (name != null) {
                if (index >= firstNew) {
                    roster.add(name);
                } else {
                    roster.addStored(name);
                }
                names[index] = latest(roster);
            }
        }
        for (int index = 0; index < names.length; index++) {
            if (names[index].isEmpty() && needsName.test(seats.get(index))) {
                roster.addBot("", language);
                names[index] = latest(roster);
            }
        }
        return List.of(names);
    }

    private static String latest(Roster roster) {
        List<String> names = roster.names();
        return names.get(names.size() - 1);
    }
}

package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;

/** The five players, in seat order, and the ways to find some of them. */
final class Players implements Iterable<Player> {
    private final PerSeat<Player> all;

    Players(Script script) {
        all = script.perSeat(seat -> new Player(script, seat));
    }

    Player of(Seat seat) {
        return all.of(seat);
    }

    Player king() {
        return find(Player::isKing);
    }

    Player playing(Hero hero) {
        return find(player -> player.is(hero));
    }

    /** The living players, in seat order. */
    List<Player> living() {
        List<Player> living = new ArrayList<>();
        all.forEach(living::add);
        living.removeIf(player -> !player.isAlive());
        return living;
    }

    /** How many living players have the role. That is public, though who they are is not. */
    int countLiving(Role role) {
        return seats(player -> player.isAlive() && player.role() == role).size();
    }

    /** The living players round the table, beginning with this one. */
    List<Player> roundFrom(Player first) {
        List<Player> round = living();
        Collections.rotate(round, -round.indexOf(first));
        return round;
    }

    /** The characters of the other living players who pass the test. */
    List<Hero> others(Player player, Predicate<Player> test) {
        List<Hero> others = new ArrayList<>();
        for (Player other : all) {
            if (other != player && other.isAlive() && test.test(other)) {
                others.add(other.hero());
            }
        }
        return others;
    }

    Player find(Predicate<Player> test) {
        return of(seats(test).first());
    }

    Seats seats(Predicate<Player> test) {
        Seats seats = Seats.NONE;
        for (Player player : all) {
            if (test.test(player)) {
                seats = seats.with(player.seat);
            }
        }
        return seats;
    }

    @Override
    public Iterator<Player> iterator() {
        return all.iterator();
    }
}

package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.parlour.api.Dice;
import org.parlour.api.Seat;

/** Deals again all that one player cannot know. The result depends on what they know and on the dice alone. */
final class Guess {
    private Guess() {}

    static Table of(Table truth, Seat seat, Dice dice) {
        Table table = new Table(truth);
        if (!table.isOver()) {
            dealRoles(table, table.at(seat), dice);
        }
        dealHands(table, table.at(seat), dice);
        return table;
    }

    /** Only living players swap roles, so a game that goes on still goes on. */
    private static void dealRoles(Table table, Player viewer, Dice dice) {
        List<Player> masked = new ArrayList<>();
        List<Role> roles = new ArrayList<>();
        for (Player player : table.players) {
            if (player != viewer && !player.isRoleShown()) {
                masked.add(player);
                roles.add(player.role);
            }
        }
        Collections.sort(roles); // Their true order must not show through.
        for (int index = 0; index < masked.size(); index++) {
            Player player = masked.get(index);
            int[] weights = weights(masked.subList(index, masked.size()), roles);
            int ticket = dice.pick(sum(weights), Integer::toString);
            int drawn = 0;
            while (ticket >= weights[drawn]) {
                ticket -= weights[drawn++];
            }
            player.role = roles.remove(drawn);
        }
    }

    /** For each of the roles, how well the deals in which the first player has it explain what everyone has done. */
    private static int[] weights(List<Player> players, List<Role> roles) {
        int[] weights = new int[roles.size()];
        for (int index = 0; index < weights.length; index++) {
            Role role = roles.remove(index);
            int others = roles.isEmpty() ? 1 : sum(weights(players.subList(1, players.size()), roles));
            weights[index] = fit(role, players.get(0).treason) * others;
            roles.add(index, role);
        }
        return weights;
    }

    private static int sum(int[] weights) {
        int sum = 0;
        for (int weight : weights) {
            sum += weight;
        }
        return sum;
    }

    /** How readily a player with that role does such deeds. The spy passes for a loyalist. */
    private static int fit(Role role, int treason) {
        int trueToRole = role == Role.REBEL ? treason : -treason;
        return trueToRole > 0 ? 24 : trueToRole == 0 ? 12 : trueToRole == -1 ? 3 : 1;
    }

    private static void dealHands(Table table, Player viewer, Dice dice) {
        Bag inHands = table.heldBack.copy();
        inHands.removeAll(viewer.hand);
        int[] unknown = new int[table.players.length];
        int total = 0;
        for (Player player : table.players) {
            if (player != viewer) {
                unknown[player.seat().index()] = returnUnknown(table, player, viewer);
                total += unknown[player.seat().index()];
                inHands.removeAll(player.hand);
            }
        }
        table.pile.removeAll(inHands);
        while (inHands.size() < total) {
            inHands.add(table.pile.draw(dice));
        }
        for (Player player : table.players) {
            for (int left = unknown[player.seat().index()]; left > 0; left--) {
                player.hand.add(inHands.draw(dice));
            }
        }
    }

    /** Puts back in the pile the player's cards that the viewer does not know of, and counts them. */
    private static int returnUnknown(Table table, Player player, Player viewer) {
        if (!viewer.hero.knows(Verb.GIVE)) {
            player.knownToGiver.clear();
            player.knownToGiver.addAll(player.shown);
        }
        Bag unknown = player.hand.copy();
        unknown.removeAll(player.knownToGiver);
        player.hand.removeAll(unknown);
        table.pile.addAll(unknown);
        return unknown.size();
    }
}

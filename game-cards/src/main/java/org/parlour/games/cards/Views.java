package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Phase;
import org.parlour.api.Seats;
import org.parlour.games.cards.CardsView.Asked;
import org.parlour.games.cards.CardsView.PlayerView;
import org.parlour.games.cards.CardsView.TurnView;

/** Makes a viewer's {@link CardsView}. The zones say which roles and cards the viewer sees. */
final class Views {
    private Views() {}

    static CardsView of(Rules rules, Seats viewer) {
        List<PlayerView> players = new ArrayList<>();
        List<Role> roles = new ArrayList<>();
        for (Player player : rules.players) {
            players.add(player(player, viewer));
            roles.add(player.role());
        }
        Collections.sort(roles);
        Phase phase = rules.phase();
        return new CardsView(
                List.copyOf(players),
                List.copyOf(roles),
                turn(rules.turn, rules.maxTurns),
                phase.isOver()
                        ? Optional.empty()
                        : Optional.of(new Asked(phase.acting().first(), phase.name())),
                phase.isOver() ? Optional.empty() : rules.attack.get(),
                rules.table.knownTo(viewer),
                rules.discards.knownTo(viewer),
                rules.pile.size(),
                List.of(rules.choices(viewer).stream().map(CardsMove::of).toArray(CardsMove[]::new)));
    }

    private static PlayerView player(Player player, Seats viewer) {
        return new PlayerView(
                player.seat,
                player.hero(),
                player.health.get(),
                player.maxHealth(),
                player.isAlive(),
                player.role.knownTo(viewer).stream().findFirst(),
                player.hand.size(),
                viewer.contains(player.seat) ? Optional.of(player.hand.knownTo(viewer)) : Optional.empty(),
                player.tools.knownTo(viewer));
    }

    private static TurnView turn(Turn turn, int limit) {
        return new TurnView(
                turn.number.get(),
                limit,
                turn.seat.get(),
                turn.stage.get(),
                turn.attacked.get(),
                turn.drank.get(),
                turn.damage.get(),
                turn.given.get(),
                turn.exchanged.get(),
                turn.discarded.get());
    }
}

package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Seats;
import org.parlour.games.cards.CardsView.Asked;
import org.parlour.games.cards.CardsView.AttackView;
import org.parlour.games.cards.CardsView.PlayerView;
import org.parlour.games.cards.CardsView.TurnView;

/** Decides what of the table a viewer may see. */
final class Views {
    private Views() {}

    static CardsView of(Table table, Seats viewer) {
        Optional<Question> question = table.isOver() ? Optional.empty() : Optional.of(table.question());
        List<CardsMove> moves = new ArrayList<>();
        question.filter(open -> viewer.overlaps(open.acting()))
                .ifPresent(open -> open.offer(table, table.at(open.asked()), moves));
        return new CardsView(
                List.of(Arrays.stream(table.players)
                        .map(player -> player(table, player, viewer))
                        .toArray(PlayerView[]::new)),
                List.of(Arrays.stream(table.players)
                        .map(player -> player.role)
                        .sorted()
                        .toArray(Role[]::new)),
                turn(table.turn, table.maxTurns),
                question.map(open -> new Asked(open.asked().seat(), open.name())),
                question.flatMap(Question::interrupts).map(Views::attack),
                table.inPlay.toList(),
                table.discards.toList(),
                table.pile.size(),
                List.copyOf(moves));
    }

    private static PlayerView player(Table table, Player player, Seats viewer) {
        boolean own = viewer.contains(player.seat());
        return new PlayerView(
                player.seat(),
                player.hero,
                player.health,
                player.maxHealth,
                player.alive,
                own || player.isRoleShown() || table.isOver() ? Optional.of(player.role) : Optional.empty(),
                player.hand.size(),
                own ? Optional.of(player.hand.toList()) : Optional.empty(),
                player.tools);
    }

    private static TurnView turn(Turn turn, int limit) {
        return new TurnView(
                turn.number,
                limit,
                turn.seat,
                turn.stage,
                turn.attacked,
                turn.drank,
                turn.damage,
                turn.given,
                turn.exchanged,
                turn.discarded);
    }

    private static AttackView attack(Attack attack) {
        return new AttackView(attack.attacker().seat(), attack.target().seat(), attack.card(), attack.damage());
    }
}

package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.games.cards.CardsView.PlayerView;
import org.parlour.games.cards.CardsView.TurnView;

/** Draws a view: the five seats, how the turn stands, what lies on the table, and the viewer's hand. */
final class CardsScene {
    private final CardsView view;

    CardsScene(CardsView view) {
        this.view = view;
    }

    Scene draw() {
        List<Part> parts = new ArrayList<>();
        parts.add(Seating.of(List.of(view.players().stream().map(this::panel).toArray(Panel[]::new))));
        parts.add(Note.of("turn", turn(view.turn())));
        List<Text> hidden = hiddenRoles();
        if (!hidden.isEmpty()) {
            parts.add(Note.of("roles", Text.of("scene.roles", hidden)));
        }
        if (!view.table().isEmpty()) {
            parts.add(Hand.of("table", Text.of("scene.table"), cards(view.table(), move -> move.verb() == Verb.TAKE)));
        }
        for (PlayerView player : view.players()) {
            player.hand().filter(cards -> player.alive()).ifPresent(cards -> parts.add(hand(player, cards)));
        }
        Hints.of(view).map(Note::hint).ifPresent(parts::add);
        return Scene.of(parts).backdrop("table.svg");
    }

    private Panel panel(PlayerView player) {
        Hero hero = player.character();
        Panel panel = Panel.of(player.seat())
                .label(hero.label())
                .picture(hero.word() + ".svg")
                .about(Text.of("scene.ability", hero.ability(), hero.about()))
                .meter(Math.max(0, player.health()), player.maxHealth())
                .fact(player.role().map(Role::label).orElse(Text.of("scene.role.unknown")));
        if (!player.alive()) {
            return panel.fact(Text.of("scene.dead")).emphasis(Emphasis.DIMMED);
        }
        panel = panel.fact(Text.of("scene.cards", player.handSize()))
                .fact(hero.ability())
                .cards(cards(player.tools(), move -> false))
                .choosing(moves(move -> move.target().equals(Optional.of(hero))));
        if (view.attack().filter(attack -> attack.target() == player.seat()).isPresent()) {
            String plight = player.health() > 0 ? "scene.attacked" : "scene.dying";
            return panel.fact(Text.of(plight)).emphasis(Emphasis.MARKED);
        }
        return panel;
    }

    private Text turn(TurnView turn) {
        Hero hero = view.players().get(turn.seat().index()).character();
        Text line = Text.of(
                "scene.turn",
                turn.number(),
                hero.label(),
                turn.stage().label(),
                view.pile(),
                view.discards().size());
        if (view.asked().isEmpty()) {
            return Text.of("scene.over", turn.number());
        }
        return turn.damage() > 1 ? Text.of("scene.wine", line) : line;
    }

    /** As counts, since a list of five roles would read as the seats' own. */
    private List<Text> hiddenRoles() {
        List<Role> hidden = new ArrayList<>(view.roles());
        view.players().forEach(player -> player.role().ifPresent(hidden::remove));
        return List.of(hidden.stream()
                .distinct()
                .map(role -> Text.of("scene.hidden." + role.word(), Collections.frequency(hidden, role)))
                .toArray(Text[]::new));
    }

    private Hand hand(PlayerView player, List<Card> cards) {
        boolean asked = view.asked().filter(who -> who.seat() == player.seat()).isPresent();
        Text title = Text.of("scene.hand", player.character().label());
        boolean alone =
                view.players().stream().filter(each -> each.hand().isPresent()).count() == 1;
        return Hand.of(
                "hand-" + player.seat().index(),
                player.role()
                        .filter(role -> alone)
                        .map(role -> Text.of("scene.own-hand", title, role.label(), role.goal()))
                        .orElse(title),
                cards(cards, move -> asked && move.verb() != Verb.TAKE));
    }

    /** The cards, each standing for those of its moves that are made from where it lies. */
    private List<org.parlour.api.scene.Card> cards(List<Card> cards, Predicate<CardsMove> fromHere) {
        List<org.parlour.api.scene.Card> drawn = new ArrayList<>();
        for (Card card : cards) {
            boolean second = cards.indexOf(card) < drawn.size();
            drawn.add(face(card, second ? card.text() + "-2" : card.text())
                    .choosing(moves(fromHere.and(move -> move.card().equals(Optional.of(card))))));
        }
        return drawn;
    }

    private static org.parlour.api.scene.Card face(Card card, String id) {
        var face = org.parlour.api.scene.Card.of(id, card.kind().label())
                .symbol(Text.plain(card.corner()))
                .about(card.kind().about())
                .picture(card.kind().word() + ".svg");
        return card.suit().isRed() ? face.colour(Colour.RED) : face;
    }

    private List<CardsMove> moves(Predicate<CardsMove> test) {
        return List.of(view.moves().stream().filter(test).toArray(CardsMove[]::new));
    }
}

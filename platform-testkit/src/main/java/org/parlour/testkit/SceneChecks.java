package org.parlour.testkit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seats;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.engine.text.Folder;
import org.parlour.table.json.Pictures;

/** Checks what a view shows: its text, and its scene's moves, ids and pictures. */
final class SceneChecks {
    private final Folder folder;
    private final String id;
    private final Findings findings;
    private final TextChecks text;
    private final Set<String> pictures = new HashSet<>();

    SceneChecks(Game game, Findings findings, TextChecks text) {
        this.folder = Folder.of(game);
        this.id = game.info().id();
        this.findings = findings;
        this.text = text;
    }

    void check(MatchUnderTest match, Seats viewer, View view) {
        text.checkWithin(view);
        if (!(view instanceof Drawable drawable)) {
            return;
        }
        Scene scene = drawable.scene();
        scene.backdrop().ifPresent(this::checkPicture);
        scene.cardBack().ifPresent(this::checkPicture);
        List<Part> parts = Stream.concat(
                        scene.parts().stream().filter(Group.class::isInstance), scene.ungrouped().stream())
                .toList();
        requireUnique(parts.stream().map(Part::id));
        parts.forEach(this::check);
        if (viewer.size() == 1
                && match.asked().contains(viewer.first())
                && !match.moves(viewer.first()).isEmpty()) {
            Set<String> legal = match.offered(viewer.first()).map(Move::text).collect(Collectors.toSet());
            scene.parts().stream()
                    .flatMap(part -> part.elements().stream())
                    .flatMap(element -> element.moves().stream())
                    .filter(move -> !legal.contains(move.text()))
                    .forEach(move -> findings.add("scene.move", MatchConfig.name(viewer.first()), move.text()));
        }
    }

    private void check(Part part) {
        if (part instanceof Group group) {
            text.check(group.title());
            return;
        }
        part.elements().forEach(this::check);
        if (part instanceof Hand hand) {
            text.check(hand.title());
            requireUnique(hand.cards().stream().map(Card::id));
        } else if (part instanceof Note note) {
            text.check(note.text());
        } else if (part instanceof GameMap map) {
            map.art().ifPresent(art -> checkPicture(art.picture()));
            requireUnique(map.places().stream().map(GameMap.Place::name));
        } else if (part instanceof Grid grid) {
            requireUnique(grid.spots().values().stream()
                    .flatMap(spot -> spot.tokens().stream())
                    .flatMap(token -> token.id().stream()));
        }
    }

    private void check(Element<?> element) {
        List.of(element.label(), element.symbol(), element.about()).forEach(text::check);
        element.picture().ifPresent(this::checkPicture);
        if (element instanceof Card card) {
            List.of(card.cost(), card.text()).forEach(text::check);
        } else if (element instanceof Panel panel) {
            panel.facts().forEach(text::check);
            requireUnique(panel.cards().stream().map(Card::id));
        }
    }

    private void checkPicture(String file) {
        if (!pictures.add(file)) {
            return;
        }
        if (folder.bytes(file).isEmpty()) {
            findings.addAbout("picture.missing", file, id);
        } else if (Pictures.typeOf(file).isEmpty()) {
            findings.addAbout("picture.kind", file);
        }
    }

    private void requireUnique(Stream<String> ids) {
        Set<String> seen = new HashSet<>();
        ids.filter(each -> !seen.add(each)).forEach(twice -> findings.add("scene.id", twice));
    }
}

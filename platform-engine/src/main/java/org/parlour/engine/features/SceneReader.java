package org.parlour.engine.features;

import static org.parlour.engine.features.Facts.NO_OWNER;
import static org.parlour.engine.features.Facts.NO_SUBJECT;

import java.util.List;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Group;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Roll;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** Reads {@link Facts} from a scene, for a game that has no other view. */
record SceneReader(ObjectReader reader) {
    void read(Scene scene) {
        scene.parts().forEach(part -> read(part, NO_OWNER));
    }

    private void read(Part part, int owner) {
        int name = Hash.of(part.id());
        if (part instanceof Group group) {
            group.parts()
                    .forEach(each -> read(each, group.owner().map(reader::owner).orElse(owner)));
        } else if (part instanceof Grid grid) {
            grid.spots().forEach((cell, spot) -> read(spot, owner, Word.square(cell.column(), cell.row()), name));
        } else if (part instanceof GameMap map) {
            map.places().forEach(place -> read(place.spot(), owner, reader.vocabulary.word(place.name()).key, name));
        } else if (part instanceof Note note) {
            reader.read(note.text(), owner, NO_SUBJECT, name);
        } else if (part instanceof Roll roll) {
            roll.faces().forEach(face -> reader.facts.add(owner, Word.number(face), name, 1));
        } else {
            read(part.elements(), owner, name);
        }
    }

    private void read(List<? extends Element<?>> elements, int owner, int name) {
        for (int index = 0; index < elements.size(); index++) {
            Element<?> element = elements.get(index);
            if (element instanceof Panel panel) {
                read(panel, name);
            } else if (element instanceof Card card) {
                int count = card.pileSize().orElse(card.count().orElse(1));
                reader.readWord(reader.vocabulary.word(card.id()), owner, NO_SUBJECT, name, count);
            } else {
                read(element, owner, NO_SUBJECT, Hash.mix(name, index));
            }
        }
    }

    private void read(Panel panel, int name) {
        int owner = reader.owner(panel.seat());
        panel.meter().ifPresent(meter -> reader.facts.add(owner, NO_SUBJECT, name, meter.value()));
        panel.facts().forEach(fact -> reader.read(fact, owner, NO_SUBJECT, name));
        read(panel.cards(), owner, name);
        read(panel.counters(), owner, name);
    }

    private void read(Element<?> element, int owner, int subject, int name) {
        // A symbol often only tells the seats apart, which the owner does already.
        if (!(element instanceof Token) || element.picture().isPresent()) {
            reader.read(element.label(), owner, subject, name);
            reader.read(element.symbol(), owner, subject, name + 1);
        }
        for (Token token : element instanceof Spot spot ? spot.tokens() : List.<Token>of()) {
            int holder = token.owner().map(reader::owner).orElse(owner);
            reader.facts.add(
                    holder, subject, Hash.mix(name, token.shape().name().hashCode()), 1);
            read(token, holder, subject, name);
        }
    }
}

package org.parlour.examples.guilds;

import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.testkit.Scenario;

/** What one player sees on the table, in words. */
record Seen(Scenario game, String player) {
    static Seen byAnn(Scenario game) {
        return new Seen(game, "Ann");
    }

    static Seen byBob(Scenario game) {
        return new Seen(game, "Bob");
    }

    String counters() {
        return say(parts(Note.class).get(0).text());
    }

    List<String> hand() {
        List<Hand> rows = parts(Hand.class);
        return rows.get(rows.size() - 1).cards().stream()
                .map(card -> say(card.label()))
                .toList();
    }

    List<String> facts(String owner) {
        return panel(owner).facts().stream().map(this::say).toList();
    }

    String points(String owner) {
        return say(panel(owner).label());
    }

    private Panel panel(String owner) {
        Seat seat = game.match().seat(owner);
        return parts(Seating.class).get(0).panels().get(seat.index());
    }

    private <P> List<P> parts(Class<P> kind) {
        return game.view(player, Scene.class).parts().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private String say(Text text) {
        return game.match().words().say(text);
    }
}

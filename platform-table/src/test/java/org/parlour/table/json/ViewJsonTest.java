package org.parlour.table.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Link;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

class ViewJsonTest {
    private record Sight(Seats seats, Map<Cell, DayOfWeek> days, Optional<Text> note, Optional<Integer> none) {}

    private static String json(Object view) {
        return ViewJson.of(view, Words.engine().naming(List.of("Ann")))
                .toString()
                .replace('"', '\'');
    }

    @Test
    void theApisValuesAreWrittenPlainly() {
        Sight sight = new Sight(
                Seats.all(2),
                Map.of(new Cell(1, 0), DayOfWeek.MONDAY, new Cell(0, 0), DayOfWeek.FRIDAY),
                Optional.of(Text.of("{0} waits", Seat.FIRST)),
                Optional.empty());

        assertThat(json(sight))
                .isEqualTo("{'seats':[0,1],'days':{'A1':'friday','B1':'monday'},'note':'Ann waits','none':null}");
    }

    @Test
    void anythingMutableIsRefusedByName() {
        assertThatThrownBy(() -> json(List.of(new StringBuilder()))).hasMessageContaining("java.lang.StringBuilder");
    }

    @Test
    void aSceneLeavesOutWhatItsElementsLack() {
        Cell start = new Cell(0, 0);
        Cell end = new Cell(1, 0);
        Spot goal = Spot.empty().holding(Token.pawn(Seat.FIRST).via(List.of(start)));
        Card card = Card.of("c", Text.plain("Ace")).emphasis(Emphasis.DIMMED).choosing(Move.of("play"));

        assertThat(json(Scene.of(
                        Grid.track("t", List.of(start, end), place -> place == 0 ? Spot.of(Text.plain(1)) : goal)
                                .links(List.of(new Link(Link.Style.ARROW, start, end))),
                        Hand.of("h", Text.plain("Hand"), List.of(card)))))
                .isEqualToIgnoringWhitespace("""
                        {'parts': [
                          {'id': 't', 'kind': 'grid', 'columns': 2, 'rows': 1, 'track': true, 'columnNames': [], 'rowNames': [],
                           'spots': [
                             {'at': [0, 0], 'label': '1'},
                             {'at': [1, 0],
                              'tokens': [{'shape': 'pawn', 'id': 'pawn-0', 'owner': 0, 'via': [[0, 0]], 'colour': 'red'}]}],
                           'links': [{'style': 'arrow', 'from': [0, 0], 'to': [1, 0]}]},
                          {'id': 'h', 'kind': 'hand', 'title': 'Hand',
                           'cards': [{'id': 'c', 'label': 'Ace', 'emphasis': 'dimmed', 'moves': ['play']}]}]}
                        """);
    }
}

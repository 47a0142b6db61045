package org.parlour.examples.swing;

import javax.swing.SwingUtilities;
import org.parlour.engine.Action;
import org.parlour.table.GameTable;
import org.parlour.table.Snapshot;

/** Joins a table of either kind to the panel that draws it. */
record Controller(GameTable table, TablePanel panel) {
    void listen() {
        table.listen(SwingUtilities::invokeLater, seen -> panel.draw(seen, this));
    }

    void play(Snapshot seen, String move) {
        var unused = table.play(seen, move).thenAcceptAsync(panel::drawRefusal, SwingUtilities::invokeLater);
    }

    void act(Snapshot seen, Action action) {
        var unused = table.act(seen, action).thenAcceptAsync(panel::drawRefusal, SwingUtilities::invokeLater);
    }
}

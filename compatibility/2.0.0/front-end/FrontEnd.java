import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.parlour.engine.Action;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.games.snakes.Snakes;
import org.parlour.games.snakes.SnakesView;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.host.records.RecordReader;
import org.parlour.host.simulation.Report;
import org.parlour.table.GameTable;
import org.parlour.table.LocalTable;
import org.parlour.table.Snapshot;
import org.parlour.table.TableSetup;
import org.parlour.terminal.MatchRenderer;

/** Sits at a table that saves to the file that it is given, and simulates. What it prints depends on no seed or wording. */
public final class FrontEnd {
    public static void main(String[] args) throws Exception {
        Path save = Path.of(args[0]);
        TableSetup setup = new TableSetup().person("Ann").person("Bob").option("board", "plain").clock(600, 3);
        try (LocalTable table = LocalTable.of(new Snakes(), setup)
                .saveTo(save)
                .dice(Chance.scripted(List.of("6"), Chance.secure()))
                .withoutPauses()
                .open()) {
            Snapshot first = table.snapshot();
            System.out.println(first.status() + " " + first.mustDecide() + " " + first.plainMoves().get(0).text());
            System.out.println(table.play(first, "Roll").join().isPresent());
            System.out.println(table.play(first, "roll").join().isPresent());

            Snapshot second = table.snapshot();
            System.out.println(((SnakesView) second.view()).tokens() + " " + second.log().size());
            System.out.println(new MatchRenderer(second).scene(80, 17).isEmpty());
            table.act(second, new Action.Resign()).join();
            for (Placing placing : table.snapshot().outcome()) {
                System.out.println(placing.player() + " " + placing.rank() + " " + placing.result());
            }
            try (GameTable again = table.rematch().join()) {
                System.out.println(again.snapshot().players().get(0).name());
            }
        }
        try (RecordReader reader = RecordReader.open(save)) {
            System.out.println(Match.replay(new Snakes(), reader.only().unchecked(), Chance.secure()).steps().size());
        }

        Catalog catalog = Plugins.load(List.of(save.resolveSibling("no-plugins")));
        System.out.println(catalog.games().size());

        Simulation simulation = Simulation.of(new Snakes(), 1, "random", "random").withArc();
        Results results = simulation.play(0, 50);
        System.out.println(Report.of(simulation, 50, results, Duration.ofSeconds(1), Locale.ENGLISH).findings().isEmpty());
    }
}

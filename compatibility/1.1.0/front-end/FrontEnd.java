import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.Step;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.games.cards.Cards;
import org.parlour.games.snakes.Snakes;
import org.parlour.host.records.RecordReader;
import org.parlour.host.records.Records;

/** Ends a match early, saves to the file that it is given, and sweeps. What it prints depends on no seed or wording. */
public final class FrontEnd {
    public static void main(String[] args) throws Exception {
        Match match = Match.of(new Snakes()).players("Ann", "Bob", "Cy").start();
        System.out.println(match.compounds(Seat.FIRST).size());
        System.out.println(match.resign(match.seat("Bob")).isPresent());
        System.out.println(match.resigned().equals(Seats.of(Seat.of(1))));
        match.end(Seat.FIRST);

        Records.save(match.record(), Path.of(args[0]));
        try (RecordReader reader = RecordReader.open(Path.of(args[0]))) {
            Match restored = Match.replay(new Snakes(), reader.only(), Chance.secure());
            System.out.println(restored.steps().stream().map(Step::move).toList().equals(List.of(Step.RESIGN, Step.END)));
            for (Placing placing : Placing.of(restored)) {
                System.out.println(placing.player() + " " + placing.rank() + " " + placing.result());
            }
        }

        Sweep sweep = new Sweep(List.of("start=0,50"), List.of(2, 3));
        System.out.println(sweep.keys());
        for (Simulation simulation : sweep.simulations(new Snakes(), 1, List.of("random"), Map.of(), Bots.builtIn())) {
            System.out.println(simulation.play(0, 5).seats().size());
        }

        Simulation cards = Simulation.of(new Cards(), 1, "random", "random", "random", "random", "random");
        try (Run run = cards.follow(0, 3, 2, game -> System.out.println(game.number() + " " + game.seats().size()))) {
            Results results = run.await();
            System.out.println(results.tallies().tags().get("role").get("rebel").seats());
            System.out.println(results.choices().kinds().isEmpty());
        }
    }
}

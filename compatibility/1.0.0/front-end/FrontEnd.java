import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Roster;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Answer;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Simulation;
import org.parlour.games.snakes.Snakes;
import org.parlour.games.snakes.SnakesView;
import org.parlour.host.records.RecordReader;
import org.parlour.host.records.Records;
import org.parlour.testkit.Scenario;

/** Plays, saves to the file that it is given, restores and simulates. What it prints depends on no seed or wording. */
public final class FrontEnd {
    public static void main(String[] args) {
        Game game = new Snakes();
        Roster roster = new Roster();
        roster.add("Ann");
        roster.addBot("mcts:10");
        Match match = Match.of(game)
                .players(roster)
                .option("start", "95")
                .dice(Chance.scripted(List.of("1", "5"), Chance.secure()))
                .start();
        Runnable stop = match.listen(Seats.NONE, event -> System.out.println("step " + event.step()));

        System.out.println(match.play(match.seat("ann"), "fly").isPresent());
        match.play(match.seat("ann"), "ROLL");
        Seat bot = match.phase().acting().first();
        var player = Bots.builtIn().player(game, match.bot(bot).orElseThrow());
        Answer answer =
                Answer.ask(player, match, bot, Chance.seeded(1), Runnable::run).join();
        match.play(bot, answer.move().text());
        stop.run();
        System.out.println(match.phase().outcome().orElseThrow().result(bot).orElseThrow());

        Records.save(match.record(), Path.of(args[0]));
        try (RecordReader reader = RecordReader.open(Path.of(args[0]))) {
            Match restored = Match.replay(game, reader.only(), Chance.secure());
            restored.rewindTo(1);
            System.out.println(((SnakesView) restored.view(Seats.NONE)).tokens());
            System.out.println(restored.words().in(Locale.ENGLISH).nameOf(game));
        }
        System.out.println(Settings.of(game, 2, Map.of()).options().get("squares"));
        System.out.println(
                Simulation.of(game, 1, "random", "random").play(0, 10).games());
        System.out.println(Scenario.scenario(game)
                .players("Ann", "Bob")
                .dice(3)
                .play("roll")
                .acting());
    }
}

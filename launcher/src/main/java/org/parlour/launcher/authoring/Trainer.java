package org.parlour.launcher.authoring;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import org.parlour.api.Game;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.engine.training.Training;
import org.parlour.engine.training.Trial;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.OutputFile;
import org.parlour.terminal.draw.Printable;

/** Runs a training for a command: says how it goes, and saves the model. */
public final class Trainer {
    public static final int USUAL_SECONDS = 60;
    private static final int MOST_SECONDS = 86_400;

    private final Words words;
    private final Consumer<Message> say;

    /** It says each line, of progress and of the result, to the consumer. */
    public Trainer(CommonOptions common, Consumer<Message> say) {
        this.words = common.words("parlour.authoring");
        this.say = say;
    }

    /** Says on standard output. */
    static Trainer printing(CommonOptions common) {
        return new Trainer(common, line -> System.out.println(Printable.of(line.in(common.language()))));
    }

    /** Refuses a number of seconds that an option may not have. */
    Duration time(String option, int seconds, int least) {
        if (seconds < least || seconds > MOST_SECONDS) {
            throw words.refuse("train.seconds", option, least, MOST_SECONDS, seconds);
        }
        return Duration.ofSeconds(seconds);
    }

    /** Refuses a file that cannot be written before it begins. Says whether it has written the model. */
    public boolean train(Game game, Training training, Path file) {
        String id = game.info().id();
        Destination destination = new Destination(file, words);
        destination.makeFolder();
        OutputFile.check(file, any -> true);
        say.accept(words.message("train.begun", id));
        Training.Result result = training.run(progress -> say.accept(words.message(
                progress.isBest() ? "train.better" : "train.no-better",
                progress.elapsed().toSeconds(),
                progress.games(),
                percent(progress.share().value()))));
        result.fault().ifPresent(fault -> say.accept(words.message("train.fault", fault.toString())));
        say.accept(words.message(
                "train.end." + result.end().name().toLowerCase(Locale.ROOT).replace('_', '-'), result.games(), id));
        result.model().ifPresent(destination::write);
        result.trial().map(this::describe).ifPresent(say);
        say.accept(words.message(result.model().isPresent() ? "train.done" : "train.worse", file.toString()));
        return result.model().isPresent();
    }

    private Message describe(Trial trial) {
        return words.message(
                trial.games() == 0 ? "train.untried" : "train.trial",
                percent(trial.share().value()),
                percent(trial.share().low()),
                percent(trial.share().high()),
                trial.games(),
                Math.max(1, trial.thought().toMillis()));
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}

package org.parlour.launcher.menu;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import org.jline.utils.AttributedString;
import org.parlour.api.Game;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.games.GameDescription;
import org.parlour.launcher.play.MatchRunner;
import org.parlour.launcher.play.SaveFolder;
import org.parlour.terminal.draw.Columns;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** Offers the games, the match that was left last, and the server. */
public final class Menu {
    private static final String SERVE = "serve";

    /** Something to choose, by its number or its word. Its action gives the exit status. */
    private record Entry(String word, String heading, String detail, IntSupplier action) {}

    private final CommonOptions common;
    private final Console console;
    private final Words words;
    private final List<Entry> entries = new ArrayList<>();

    private Menu(CommonOptions common, Console console) {
        this.common = common;
        this.console = console;
        this.words = common.words("parlour.menu");
    }

    /**
     * Runs what is chosen, and returns the exit status.
     *
     * @param parlour runs another command
     */
    public static int run(CommonOptions common, ToIntFunction<List<String>> parlour) {
        Catalog catalog = common.catalog();
        try (Console console = Console.open()) {
            Menu menu = new Menu(common, console);
            MatchRunner runner = new MatchRunner(common, catalog, console);
            catalog.games().forEach(game -> menu.offer(game, runner));
            SaveFolder.usual().bookmarked().ifPresent(file -> menu.offer(file, runner));
            menu.offerServer(parlour);
            menu.show();
            return menu.choose().map(entry -> entry.action.getAsInt()).orElse(0);
        }
    }

    private void offer(Game game, MatchRunner runner) {
        GameDescription description = GameDescription.of(game, common.language());
        entries.add(new Entry(description.id(), description.heading(), description.summary(), () -> {
            console.say("");
            runner.gather(game);
            return 0;
        }));
    }

    private void offer(Path saved, MatchRunner runner) {
        entries.add(new Entry("resume", words.say("menu.resume"), String.valueOf(saved.getFileName()), () -> {
            runner.resume(saved);
            return 0;
        }));
    }

    private void offerServer(ToIntFunction<List<String>> parlour) {
        entries.add(new Entry(SERVE, words.say("menu.serve"), "", () -> {
            console.close();
            List<String> arguments = new ArrayList<>(List.of(SERVE));
            arguments.addAll(common.given());
            return parlour.applyAsInt(arguments);
        }));
    }

    private void show() {
        List<List<AttributedString>> rows = new ArrayList<>();
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            rows.add(List.of(
                    Lines.of(" " + (index + 1), Styles.TYPED),
                    Lines.of(entry.word, Styles.TYPED),
                    Lines.of(entry.heading, Styles.STRONG)));
        }
        List<AttributedString> headings = Columns.of(rows);
        console.say(List.of(Lines.of(words.say("menu.title"), Styles.STRONG), AttributedString.EMPTY));
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            int margin =
                    headings.get(index).columnLength() - Lines.of(entry.heading).columnLength();
            console.say(List.of(headings.get(index)));
            if (!entry.detail.isEmpty()) {
                AttributedString detail = Lines.concat(Lines.blank(margin), Lines.of(entry.detail, Styles.FAINT));
                console.say(Lines.wrap(detail, console.columns(), margin));
            }
        }
        console.say("");
        console.say(words.say("menu.choose"));
    }

    private Optional<Entry> choose() {
        List<String> choices = entries.stream().map(Entry::word).toList();
        while (console.read(Prompt.of("> ", choices)) instanceof ReadResult.Line line) {
            String typed = Spelling.tidy(line.text());
            for (int index = 0; index < entries.size(); index++) {
                if (typed.equals(choices.get(index)) || typed.equals(Integer.toString(index + 1))) {
                    return Optional.of(entries.get(index));
                }
            }
            if (List.of("/quit", "quit", "q").contains(typed)) {
                break;
            }
            console.say(
                    typed.isEmpty() || typed.equals("/help")
                            ? words.say("menu.choose")
                            : words.say("menu.unknown", Spelling.echo(typed), Spelling.advice(typed, choices)));
        }
        return Optional.empty();
    }
}

package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Game;
import org.parlour.api.Option;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.OptionArgument;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.games.GameDescription;
import org.parlour.launcher.games.RulesPage;
import org.parlour.terminal.draw.Columns;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** Fills a {@link Lobby} by asking at a prompt. */
final class LobbyPrompt {
    private static final List<String> COMMANDS = List.of("/bot", "/fill", "/draw", "/set", "/rules", "/quit");

    private final Game game;
    private final Lobby lobby;
    private final Locale language;
    private final Console console;
    private final Words words;
    private final List<String> kindsOfBot;

    LobbyPrompt(Game game, Lobby lobby, Environment environment) {
        this.game = game;
        this.lobby = lobby;
        this.language = environment.language();
        this.console = environment.console();
        this.words = environment.words();
        this.kindsOfBot = lobby.kindsOfBot();
    }

    /** Asks until an empty line starts the match, or the person leaves. */
    Optional<MatchBuilder> ask() {
        introduce();
        while (console.read(Prompt.of(words.say("parlour.lobby.prompt") + " ", completions()))
                        instanceof ReadResult.Line line
                && !SlashCommand.isQuit(line.text())) {
            try {
                if (line.text().isEmpty()) {
                    return Optional.of(lobby.triedMatch());
                }
                take(line.text());
            } catch (InputException e) {
                console.say(e.in(language));
            }
        }
        return Optional.empty();
    }

    private void introduce() {
        GameDescription description = GameDescription.of(game, language);
        List<List<AttributedString>> help = new ArrayList<>();
        if (game.info().teams() > 0) {
            help.add(row("/draw", words.say("parlour.lobby.help.draw")));
        }
        if (game.info().suitsBots()) {
            help.add(row("/bot [" + String.join("|", kindsOfBot) + "]", words.say("parlour.lobby.help.bot")));
        }
        if (game.info().suitsBots() && game.info().minPlayers() > 2) {
            help.add(row("/fill", words.say("parlour.lobby.help.fill")));
        }
        List<String> keys = game.info().options().stream().map(Option::key).toList();
        if (!keys.isEmpty()) {
            help.add(row("/set KEY=VALUE", words.say("parlour.lobby.help.set", keys)));
        }
        help.add(row("/rules", words.say("parlour.play.help.rules")));
        console.say(List.of(Lines.of(description.heading(), Styles.STRONG), Lines.of(words.say("parlour.lobby.help"))));
        if (game.info().teams() > 0) {
            console.say(words.say("parlour.lobby.help.teams", game.info().teams()));
        }
        if (!game.info().suitsBots()) {
            console.say(words.say("parlour.lobby.help.people"));
        }
        Columns.of(help).forEach(line -> console.say(Lines.wrap(line, console.columns(), 4)));
    }

    private static List<AttributedString> row(String command, String meaning) {
        return List.of(Lines.of("  " + command, Styles.TYPED), Lines.of(meaning));
    }

    private void take(String line) {
        if (SlashCommand.isCommand(line)) {
            run(SlashCommand.of(line));
        } else {
            lobby.requireSeat();
            lobby.addPerson(line.replaceFirst("(?i)^add\\s+player\\s+", ""));
        }
    }

    private void run(SlashCommand command) {
        switch (command.name()) {
            case "/bot" -> {
                lobby.requireSeat();
                lobby.addBot(command.argument().isEmpty() ? Bots.USUAL : command.argument());
            }
            case "/fill" -> lobby.fill();
            case "/draw" -> lobby.drawLots();
            case "/set" -> set(command.argument());
            case "/rules" -> console.say(RulesPage.of(game, language, console.columns()));
            case "/help" -> introduce();
            default ->
                throw words.refuse(
                        "parlour.play.unknown-command",
                        Spelling.echo(command.name()),
                        Spelling.advice(command.name(), COMMANDS));
        }
    }

    private void set(String setting) {
        OptionArgument chosen = OptionArgument.parse(setting)
                .orElseThrow(() -> words.refuse("parlour.lobby.setting", Spelling.echo(setting)));
        lobby.choose(Map.of(chosen.key(), chosen.value()));
        console.say(words.say("parlour.lobby.options", lobby.chosenOptions()));
    }

    private List<String> completions() {
        List<String> completions = new ArrayList<>(COMMANDS);
        if (game.info().suitsBots()) {
            kindsOfBot.forEach(kind -> completions.add("/bot " + kind));
        } else {
            completions.removeAll(List.of("/bot", "/fill"));
        }
        for (Option<?> option : game.info().options()) {
            List<String> values = option.values() instanceof Option.Choice choice ? choice.words() : List.of("");
            values.forEach(value -> completions.add("/set " + option.key() + "=" + value));
        }
        return completions;
    }
}

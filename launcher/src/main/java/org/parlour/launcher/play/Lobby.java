package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchBuilder;
import org.parlour.engine.Roster;
import org.parlour.engine.Settings;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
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

/** Gathers the players and options of a new match, from the command line or by asking. */
final class Lobby {
    private static final List<String> COMMANDS = List.of("/bot", "/fill", "/draw", "/set", "/rules", "/quit");

    private final Game game;
    private final Bots bots;
    private final Environment environment;
    private final Console console;
    private final Words words;
    private final Roster roster = new Roster();
    private final Map<String, String> options = new LinkedHashMap<>();
    private List<String> kindsOfBot = List.of();

    Lobby(Game game, Bots bots, Environment environment) {
        this.game = game;
        this.bots = bots;
        this.environment = environment;
        this.console = environment.console();
        this.words = environment.words();
    }

    void addPerson(String name) {
        say(roster.add(name));
        sayTeams();
    }

    void addBot(String kind) {
        // Refuses one that cannot play, before it is listed.
        bots.player(game, kind);
        say(roster.addBot(Spelling.tidyBot(kind), environment.language()));
        sayTeams();
    }

    private void sayTeams() {
        List<String> names = roster.names();
        List<Seats> teams = game.info().seatsOfTeams(names.size());
        Words own = Words.of(game).naming(names).in(environment.language());
        for (int index = 0; index < teams.size() && names.size() >= game.info().minPlayers(); index++) {
            console.say(words.say(
                    "parlour.lobby.team", own.say(Info.teamName(index)), own.say(Text.plain(teams.get(index)))));
        }
    }

    /** Seats as few nameless people as the game needs. */
    void seatUnnamed() {
        for (int number = 1; number <= game.info().minPlayers(); number++) {
            addPerson(words.say("parlour.seat", number));
        }
    }

    void choose(Map<String, String> chosen) {
        Map<String, String> changed = new LinkedHashMap<>(options);
        changed.putAll(chosen);
        requirePossible(changed);
        options.putAll(chosen);
    }

    /** The match of those who were named on the command line. */
    MatchBuilder match() {
        return match("parlour.lobby.few.flag");
    }

    /** If players are lacking, the refusal goes on with the cure. */
    private MatchBuilder match(String cure) {
        if (lacking() > 0) {
            try {
                Settings.of(game, roster.names().size(), options);
            } catch (InputException e) {
                throw !game.info().suitsBots()
                        ? e
                        : words.refuse(cure, e, String.join(",", Collections.nCopies(lacking(), Bots.USUAL)));
            }
        }
        return Match.of(game).players(roster).options(options);
    }

    private int lacking() {
        return Math.max(0, game.info().minPlayers() - roster.names().size());
    }

    /** Asks until the match can start, or the person leaves. */
    Optional<MatchBuilder> gather() {
        kindsOfBot = bots.ids(game).stream().filter(this::canPlay).toList();
        introduce();
        while (console.read(Prompt.of(words.say("parlour.lobby.prompt") + " ", completions()))
                instanceof ReadResult.Line line) {
            if (SlashCommand.of(line.text()).name().equals("/quit")) {
                break;
            }
            try {
                if (take(line.text())) {
                    return Optional.of(match());
                }
            } catch (InputException e) {
                say(e);
            }
        }
        return Optional.empty();
    }

    /** Some kinds find out only when they are made that a game is not for them. */
    private boolean canPlay(String kind) {
        try {
            bots.player(game, kind);
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private void introduce() {
        GameDescription description = GameDescription.of(game, environment.language());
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

    /** Says whether the line starts the match. */
    private boolean take(String line) {
        if (line.isEmpty()) {
            if (roster.names().isEmpty() && game.info().minPlayers() == 1) {
                seatUnnamed();
            }
            // A trial, so that a refusal leaves the person here to put it right.
            match("parlour.lobby.few").dice(Chance.seeded(0)).start();
            return true;
        }
        if (SlashCommand.isCommand(line)) {
            obey(SlashCommand.of(line));
        } else {
            requireSeat();
            addPerson(line.replaceFirst("(?i)^add\\s+player\\s+", ""));
        }
        return false;
    }

    private void obey(SlashCommand command) {
        switch (command.name()) {
            case "/bot" -> {
                requireSeat();
                addBot(command.argument().isEmpty() ? Bots.USUAL : command.argument());
            }
            case "/fill" -> fill();
            case "/draw" -> {
                roster.drawLots(Chance.secure());
                console.say(words.say("parlour.name.list", roster.names()));
                sayTeams();
            }
            case "/set" -> change(command.argument());
            case "/rules" -> console.say(RulesPage.of(game, environment.language(), console.columns()));
            case "/help" -> introduce();
            default ->
                throw words.refuse(
                        "parlour.play.unknown-command",
                        Spelling.echo(command.name()),
                        Spelling.advice(command.name(), COMMANDS));
        }
    }

    private void fill() {
        if (lacking() == 0) {
            throw words.refuse("parlour.lobby.enough");
        }
        // Refuses before any is seated.
        bots.player(game, Bots.USUAL);
        while (lacking() > 1) {
            roster.addBot(Bots.USUAL, environment.language());
        }
        // The list of players is said once, when it is whole.
        addBot(Bots.USUAL);
    }

    private void change(String setting) {
        OptionArgument chosen = OptionArgument.parse(setting)
                .orElseThrow(() -> words.refuse("parlour.lobby.setting", Spelling.echo(setting)));
        choose(Map.of(chosen.key(), chosen.value()));
        console.say(words.say(
                "parlour.lobby.options",
                options.entrySet().stream().map(Object::toString).toList()));
    }

    /** Refuses options that would be wrong however many more players came. */
    private void requirePossible(Map<String, String> chosen) {
        List<InputException> refusals = new ArrayList<>();
        int fewest = Math.max(game.info().minPlayers(), roster.names().size());
        for (int players = fewest; players <= game.info().maxPlayers(); players++) {
            try {
                Settings.of(game, players, chosen);
                return;
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        throw refusals.get(0);
    }

    private void requireSeat() {
        if (roster.names().size() >= game.info().maxPlayers()) {
            throw words.refuse("parlour.lobby.full");
        }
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

    private void say(Message message) {
        console.say(message.in(environment.language()));
    }
}

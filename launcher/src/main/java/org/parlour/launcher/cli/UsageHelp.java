package org.parlour.launcher.cli;

import java.util.HashMap;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts {@code --help} and errors of usage into the user's language. Such an error has status 2. */
public final class UsageHelp implements IParameterExceptionHandler {
    private final Words words;

    private UsageHelp(Locale language) {
        this.words =
                Words.engine().with(Folder.of(UsageHelp.class, "parlour.usage")).in(language);
    }

    /** Prepares the command for these arguments. */
    public static CommandLine explain(CommandLine parlour, String... args) {
        Locale language = language(args);
        UsageHelp usage = new UsageHelp(language);
        // English help is in the annotations; a bundle replaces what it translates.
        Map<String, String> help =
                new HashMap<>(Folder.of(UsageHelp.class, "parlour.help").patterns(language));
        help.put(LanguageOption.LABEL_KEY, LanguageOption.label());
        return parlour.setResourceBundle(bundle(help))
                .setParameterExceptionHandler(usage)
                .setExecutionStrategy(usage::run);
    }

    /** Read ahead of the parser, which stops at the first error. */
    private static Locale language(String[] args) {
        for (int index = 0; index < args.length; index++) {
            String pair =
                    args[index].equals("--lang") && index + 1 < args.length ? "--lang=" + args[index + 1] : args[index];
            Optional<Locale> named = pair.startsWith("--lang=")
                    ? LanguageOption.parse(pair.substring("--lang=".length()))
                    : Optional.empty();
            if (named.isPresent()) {
                return named.get();
            }
        }
        return Locale.getDefault(Locale.Category.DISPLAY);
    }

    private static ListResourceBundle bundle(Map<String, String> help) {
        return new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return help.entrySet().stream()
                        .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                        .toArray(Object[][]::new);
            }
        };
    }

    /** An option before a command's name would be the menu's, and so be ignored. */
    private int run(ParseResult parsed) {
        if (parsed.hasSubcommand() && !parsed.matchedOptions().isEmpty() && !parsed.isUsageHelpRequested()) {
            CommandSpec command = parsed.subcommand().commandSpec();
            String option = parsed.matchedOptions().get(0).longestName();
            throw new ParameterException(command.commandLine(), words.say("usage.order", option, command.name()));
        }
        checkLimits(parsed.commandSpec().commandLine());
        return new CommandLine.RunLast().execute(parsed);
    }

    /** A limit that is misspelt, or is no number, would otherwise be ignored without a word. */
    private void checkLimits(CommandLine parlour) {
        List<String> keys = Stream.of(Limit.values()).map(Limit::key).toList();
        for (String property : System.getProperties().stringPropertyNames()) {
            if (!property.startsWith(Limit.PREFIX)) {
                continue;
            }
            String key = property.substring(Limit.PREFIX.length());
            if (!keys.contains(key)) {
                throw new ParameterException(
                        parlour, words.say("usage.no-limit", Spelling.echo(property), Spelling.advice(key, keys)));
            }
            String value = System.getProperty(property);
            if (!value.matches("[1-9][0-9]{0,17}")) {
                throw new ParameterException(parlour, words.say("usage.limit", property, Spelling.echo(value)));
            }
        }
    }

    @Override
    public int handleParseException(ParameterException error, String[] args) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        System.err.println(Printable.of(cause(error, command)));
        System.err.println(words.say(
                "usage.help",
                ShellSyntax.quote(CommonOptions.command()) + (command.parent() == null ? "" : " " + command.name())));
        return CommandLine.ExitCode.USAGE;
    }

    private String cause(ParameterException error, CommandSpec command) {
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), command);
        }
        if (error instanceof MissingParameterException missing) {
            return words.say(
                    "usage.missing",
                    missing.getMissing().stream().map(UsageHelp::synopsis).toList());
        }
        if (error instanceof OverwrittenOptionException twice) {
            return words.say("usage.twice", name(twice.getOverwritten()));
        }
        if (error.getArgSpec() != null && error.getValue() != null) {
            ArgSpec argument = error.getArgSpec();
            Class<?> type = argument.auxiliaryTypes()[0];
            boolean number =
                    List.of(int.class, long.class, Integer.class, Long.class).contains(type);
            return words.say(
                    number ? "usage.number" : "usage.value",
                    name(argument),
                    Spelling.echo(error.getValue()),
                    synopsis(argument));
        }
        return String.valueOf(error.getMessage());
    }

    private String unknown(String argument, CommandSpec command) {
        String typed = Spelling.echo(argument);
        if (argument.startsWith("-")) {
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return words.say("usage.option", typed, Spelling.advice(argument, options));
        }
        return command.subcommands().isEmpty()
                ? words.say("usage.extra", typed)
                : words.say(
                        "usage.command",
                        typed,
                        Spelling.advice(argument, command.subcommands().keySet()));
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String synopsis(ArgSpec argument) {
        return argument.isOption() && argument.arity().max() > 0
                ? name(argument) + " " + argument.paramLabel()
                : name(argument);
    }
}

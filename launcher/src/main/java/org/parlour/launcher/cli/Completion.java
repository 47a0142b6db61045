package org.parlour.launcher.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Answers the shells' completion scripts. One that picocli generated would not know the games that are added later. */
public final class Completion {
    /** The scripts put this before the words typed so far. It is no command for people, so help does not list it. */
    public static final String COMMAND = "__complete";

    private Completion() {}

    /** What the last of the words could become. With no answer, the shell offers files. */
    public static List<String> of(CommandLine parlour, List<String> words) {
        if (words.isEmpty()) {
            return List.of();
        }
        String begun = words.get(words.size() - 1);
        return candidates(parlour, words.subList(0, words.size() - 1), begun)
                .filter(word -> word.startsWith(begun))
                .sorted()
                .toList();
    }

    private static Stream<String> candidates(CommandLine parlour, List<String> before, String begun) {
        CommandLine named =
                before.isEmpty() ? parlour : parlour.getSubcommands().getOrDefault(before.get(0), parlour);
        CommandSpec command = named.getCommandSpec();
        OptionSpec option = before.isEmpty() ? null : command.optionsMap().get(before.get(before.size() - 1));
        if (option != null && option.arity().max() > 0) {
            // For an enum, picocli's candidates are its constants.
            return Stream.ofNullable(option.completionCandidates())
                    .flatMap(values -> StreamSupport.stream(values.spliterator(), false))
                    .map(value -> value.toLowerCase(Locale.ROOT));
        }
        if (begun.startsWith("-")) {
            return command.options().stream().map(OptionSpec::longestName);
        }
        return before.isEmpty() ? command.subcommands().keySet().stream() : games(named, before);
    }

    /** The games, if the command takes one and has none yet. */
    private static Stream<String> games(CommandLine command, List<String> before) {
        CommandSpec spec = command.getCommandSpec();
        if (spec.positionalParameters().stream()
                .noneMatch(each -> each.paramLabel().startsWith("GAME"))) {
            return Stream.of();
        }
        spec.parser().collectErrors(true);
        ParseResult typed = command.getParent()
                .setExpandAtFiles(false)
                .parseArgs(before.toArray(String[]::new))
                .subcommand();
        return typed.hasMatchedPositional(0)
                ? Stream.of()
                : CommonOptions.of(command).catalog().games().stream()
                        .map(game -> game.info().id());
    }
}

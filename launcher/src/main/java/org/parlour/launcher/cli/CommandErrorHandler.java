package org.parlour.launcher.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Ends a failed command with its cause in words and status 1. */
public final class CommandErrorHandler {
    private CommandErrorHandler() {}

    /** Runs the command. A plugin may throw an Error, which picocli's own handler would let through. */
    public static int execute(CommandLine.IExecutionStrategy strategy, ParseResult parsed) {
        try {
            return strategy.execute(parsed);
        } catch (CommandLine.ExecutionException | Error e) {
            Throwable failure = e instanceof CommandLine.ExecutionException && e.getCause() != null ? e.getCause() : e;
            List<CommandLine> commands = parsed.asCommandLineList();
            CommonOptions common = CommonOptions.of(commands.get(commands.size() - 1));
            common.complain(common.cause(failure), failure);
            return 1;
        }
    }
}

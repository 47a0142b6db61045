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
            return fail(CommonOptions.of(commands.get(commands.size() - 1)), failure);
        }
    }

    /** Runs a command that was given no options. */
    public static int run(Runnable command) {
        try {
            command.run();
            return 0;
        } catch (RuntimeException | Error e) {
            return fail(new CommonOptions(), e);
        }
    }

    private static int fail(CommonOptions common, Throwable failure) {
        common.complain(common.cause(failure), failure);
        return 1;
    }
}

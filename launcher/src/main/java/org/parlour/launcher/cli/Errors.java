package org.parlour.launcher.cli;

import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.ParseResult;

/** Ends a failed command with its cause in words and status 1. */
public final class Errors implements IExecutionExceptionHandler {
    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
        Common common = Common.of(command);
        common.complain(common.cause(failure), failure);
        return 1;
    }
}

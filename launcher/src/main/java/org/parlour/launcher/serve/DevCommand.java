package org.parlour.launcher.serve;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.parlour.host.build.Source;
import org.parlour.launcher.cli.CommonOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour dev}. */
@Command(name = "dev", description = "Play a game in a browser while you write it.")
public final class DevCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SOURCE",
            arity = "0..1",
            description = "A project's folder or one .java file; here if not given.")
    private Path source = Path.of("");

    @Option(names = "--port", paramLabel = "P", description = "The port: 8080, or 0 for any that is free.")
    private int port = 8080;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws InterruptedException, IOException {
        new SourceWatcher(common, new Source(source)).serve(ServeCommand.checkCanServe(port, common));
        return 0;
    }
}

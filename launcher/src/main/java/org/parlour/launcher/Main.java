package org.parlour.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import org.parlour.launcher.authoring.CheckCommand;
import org.parlour.launcher.authoring.NewCommand;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.cli.Completion;
import org.parlour.launcher.cli.Errors;
import org.parlour.launcher.cli.Usage;
import org.parlour.launcher.cli.Version;
import org.parlour.launcher.games.ListCommand;
import org.parlour.launcher.games.RulesCommand;
import org.parlour.launcher.menu.Menu;
import org.parlour.launcher.play.PlayCommand;
import org.parlour.launcher.play.ResumeCommand;
import org.parlour.launcher.replay.ReplayCommand;
import org.parlour.launcher.serve.ServeCommand;
import org.parlour.launcher.simulate.SimulateCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code parlour} command. */
@Command(
        name = "parlour",
        description = "Plays turn-based tabletop games. With no command, shows a menu.",
        versionProvider = Version.class)
public final class Main implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            ListCommand.class,
            RulesCommand.class,
            PlayCommand.class,
            ResumeCommand.class,
            ReplayCommand.class,
            SimulateCommand.class,
            ServeCommand.class,
            NewCommand.class,
            CheckCommand.class);

    @Mixin
    private Common common = new Common();

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        // Otherwise Java writes question marks for Chinese whenever it does not know the locale.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
        System.exit(execute(List.of(args)));
    }

    private static int execute(List<String> arguments) {
        String[] args = arguments.toArray(String[]::new);
        CommandLine parlour = new CommandLine(new Main());
        String name = args.length == 0 ? "" : args[0];
        needed(name).forEach(parlour::addSubcommand);
        if (name.equals(Completion.COMMAND)) {
            Completion.of(parlour, arguments.subList(1, args.length)).forEach(System.out::println);
            return 0;
        }
        return Usage.explain(parlour, args)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Errors())
                .execute(args);
    }

    /** Only the command that is named, if one is: setting up the others would load their libraries. */
    private static List<Class<?>> needed(String name) {
        for (Class<?> command : COMMANDS) {
            if (command.getAnnotation(Command.class).name().equals(name)) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    @Override
    public Integer call() {
        return Menu.run(common, Main::execute);
    }
}

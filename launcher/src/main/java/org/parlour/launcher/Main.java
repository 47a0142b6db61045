package org.parlour.launcher;

import java.util.List;
import java.util.concurrent.Callable;
import org.parlour.launcher.authoring.CheckCommand;
import org.parlour.launcher.authoring.NewCommand;
import org.parlour.launcher.authoring.PackCommand;
import org.parlour.launcher.authoring.TrainCommand;
import org.parlour.launcher.cli.CommandErrorHandler;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.Completion;
import org.parlour.launcher.cli.StandardOutput;
import org.parlour.launcher.cli.UsageHelp;
import org.parlour.launcher.cli.VersionProvider;
import org.parlour.launcher.games.ListCommand;
import org.parlour.launcher.games.RulesCommand;
import org.parlour.launcher.menu.Menu;
import org.parlour.launcher.play.JoinCommand;
import org.parlour.launcher.play.PlayCommand;
import org.parlour.launcher.play.ResumeCommand;
import org.parlour.launcher.replay.ReplayCommand;
import org.parlour.launcher.replay.ReviewCommand;
import org.parlour.launcher.serve.DevCommand;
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
        versionProvider = VersionProvider.class)
public final class Main implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            ListCommand.class,
            RulesCommand.class,
            PlayCommand.class,
            ResumeCommand.class,
            JoinCommand.class,
            ReplayCommand.class,
            ReviewCommand.class,
            SimulateCommand.class,
            ServeCommand.class,
            NewCommand.class,
            DevCommand.class,
            TrainCommand.class,
            PackCommand.class,
            CheckCommand.class);

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        StandardOutput output = StandardOutput.install();
        int status = execute(List.of(args));
        output.failure()
                .ifPresent(why -> System.err.println(
                        new CommonOptions().words("parlour.usage").say("usage.output", why)));
        System.exit(output.failure().isPresent() ? Math.max(1, status) : status);
    }

    /** Runs one command on the standard streams, and returns its exit status. */
    public static int execute(List<String> arguments) {
        String[] args = arguments.toArray(String[]::new);
        CommandLine parlour = new CommandLine(new Main());
        String name = args.length == 0 ? "" : args[0];
        needed(name).forEach(parlour::addSubcommand);
        if (name.equals(Completion.COMMAND)) {
            Completion.of(parlour, arguments.subList(1, args.length)).forEach(System.out::println);
            return 0;
        }
        CommandLine.IExecutionStrategy checked =
                UsageHelp.explain(parlour, args).getExecutionStrategy();
        return parlour.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(parsed -> CommandErrorHandler.execute(checked, parsed))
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

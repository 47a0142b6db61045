package org.parlour.launcher.authoring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.ShellSyntax;

/** The commands that take a new project from its source to a first match. */
record NextSteps(CommonOptions common, String id, Path project) {
    List<String> commands() {
        Path usual = common.pluginsFolder().toAbsolutePath();
        // An installation may be read-only, and then the project has a plugins folder of its own.
        boolean ownFolder = Files.exists(usual)
                && !Files.isWritable(usual)
                && !common.given().contains("--plugins");
        String plugins = ShellSyntax.quote(ownFolder ? project.resolve("plugins") : usual);
        String option = ownFolder ? " --plugins " + plugins : "";
        String jar = ShellSyntax.quote(project.resolve("target").resolve(id + ".jar"));
        return List.of(
                (ShellSyntax.WINDOWS ? "pushd %s && mvnw package && popd" : "(cd %s && ./mvnw package)")
                        .formatted(ShellSyntax.quote(project)),
                (ShellSyntax.WINDOWS ? "mkdir %2$s 2>nul & copy %1$s %2$s" : "mkdir -p %2$s && cp %1$s %2$s")
                        .formatted(jar, plugins),
                common.commandLine("play", id, "--players", "Ann", "--bots", "normal") + option,
                common.commandLine("check", id) + option);
    }
}

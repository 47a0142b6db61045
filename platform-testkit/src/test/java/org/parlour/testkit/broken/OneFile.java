package org.parlour.testkit.broken;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.parlour.api.Game;

/** A scripted game of six turns in {@code Pig.java}, with some members and a turn that a test writes. */
record OneFile(String members, String turn) {
    private String source() {
        return """
                import java.util.*; import java.util.function.*;
                import org.parlour.api.*; import org.parlour.api.scene.*; import org.parlour.api.script.*;
                public final class Pig extends ScriptedGame {
                    public Pig() { super(Info.of("pig", 2, 2), Rules::new); }
                }
                final class Rules extends Script {
                    final Counter turns = counter("turns", 0);
                    Rules(Setup setup) { super(setup); }
                    %s
                    protected void step() {
                        Seat me = Seat.of(turns.get() %% 2); // first
                        %s
                        if (turns.add(1) == 6) end(Outcome.draw());
                    }
                }
                """.formatted(members, turn);
    }

    /** The file and the line that ends with the comment. */
    String place(String comment) {
        return "Pig.java:"
                + source().substring(0, source().indexOf("// " + comment))
                        .lines()
                        .count();
    }

    Game inDefaultPackage(Path folder) throws IOException, ReflectiveOperationException {
        compile(folder, source());
        return game(new URLClassLoader(new URL[] {folder.toUri().toURL()}), "Pig");
    }

    Game inClosedModule(Path folder) throws IOException, ReflectiveOperationException {
        Path module = Files.writeString(folder.resolve("module-info.java"), "module pig { exports pig; }");
        compile(folder, "package pig; " + source(), "--add-reads", "pig=ALL-UNNAMED", module.toString());
        ModuleLayer boot = ModuleLayer.boot();
        Configuration modules = boot.configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("pig"));
        var loaded = ModuleLayer.defineModulesWithOneLoader(modules, List.of(boot), Game.class.getClassLoader());
        loaded.addReads(loaded.layer().findModule("pig").orElseThrow(), Game.class.getModule());
        return game(loaded.layer().findLoader("pig"), "pig.Pig");
    }

    private static void compile(Path folder, String source, String... more) throws IOException {
        List<String> args = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        args.addAll(List.of(more));
        args.add(Files.writeString(folder.resolve("Pig.java"), source).toString());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)))
                .isZero();
    }

    private static Game game(ClassLoader loader, String name) throws ReflectiveOperationException {
        return (Game) loader.loadClass(name).getConstructor().newInstance();
    }
}

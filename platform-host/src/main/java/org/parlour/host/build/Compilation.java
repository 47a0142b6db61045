package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.text.InputException;

/** Runs the compiler in this process, with the annotation processors that its libraries have. */
final class Compilation {
    private static final int MOST_ERRORS = 10;

    private Compilation() {}

    /**
     * Writes the classes, and gives the names of the games and bots among them, by service.
     *
     * @param games jars that the code may refer to, and whose annotation processors are not run
     * @throws InputException with the file and line of each error
     */
    static Map<String, List<String>> run(Source source, List<Path> libraries, List<Path> games, Path classes)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(problems, Locale.ENGLISH, UTF_8)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(libraries.stream(), games.stream()).toList());
            files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, libraries);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            List<JavaFileObject> units = new ArrayList<>();
            files.getJavaFileObjectsFromPaths(source.javaFiles())
                    .forEach(file -> units.add(withoutByteOrderMark(file)));
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, problems, List.of("--release", "17", "-g", "-nowarn"), null, units);
            task.parse();
            requireNoErrors(source, problems);
            List<TypeElement> types = new ArrayList<>(ElementFilter.typesIn(task.analyze()));
            requireNoErrors(source, problems);
            types.removeIf(type -> !source.offers(Path.of(Trees.instance(task)
                    .getPath(type)
                    .getCompilationUnit()
                    .getSourceFile()
                    .toUri())));
            Map<String, List<String>> providers = new TreeMap<>();
            Stream.of(Game.class, Bot.class)
                    .forEach(service -> providers.put(service.getName(), providers(task, types, service)));
            task.generate();
            requireNoErrors(source, problems);
            return providers;
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            // An annotation processor threw.
            throw new InputException(Source.WORDS.message("build.errors", String.valueOf(e.getMessage())), e);
        }
    }

    private static JavaFileObject withoutByteOrderMark(JavaFileObject file) {
        return new ForwardingJavaFileObject<>(file) {
            @Override
            public CharSequence getCharContent(boolean lenient) throws IOException {
                return super.getCharContent(lenient).toString().replaceFirst("^\uFEFF", "");
            }
        };
    }

    private static List<String> providers(JavacTask task, List<TypeElement> types, Class<?> service) {
        Element wanted = task.getElements().getTypeElement(service.getName());
        return types.stream()
                .flatMap(type ->
                        Stream.concat(Stream.of(type), ElementFilter.typesIn(type.getEnclosedElements()).stream()))
                .filter(type -> type.getModifiers().contains(Modifier.PUBLIC)
                        && !type.getModifiers().contains(Modifier.ABSTRACT))
                .filter(type -> task.getTypes().isAssignable(type.asType(), wanted.asType()))
                .map(type -> task.getElements().getBinaryName(type).toString())
                .toList();
    }

    private static void requireNoErrors(Source source, DiagnosticCollector<JavaFileObject> problems) {
        String errors = problems.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(problem ->
                        (problem.getSource() == null
                                        ? ""
                                        : source.folder()
                                                        .relativize(Path.of(problem.getSource()
                                                                .toUri())) + ":" + problem.getLineNumber() + ": ")
                                + problem.getMessage(Locale.ENGLISH))
                .collect(Collectors.joining("\n"));
        if (!errors.isEmpty()) {
            throw Source.WORDS.refuse("build.errors", errors);
        }
    }
}

package org.parlour.distribution.compatibility;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What some jars export to everyone. */
record Api(List<Path> jars) {
    /** Each way in which a program that was written against this API would fail to compile or run with the later one. */
    List<String> breaksIn(Api later) {
        List<String> breaks = new ArrayList<>();
        exports()
                .filter(export -> later.exports().noneMatch(export::equals))
                .forEach(export -> breaks.add(export + " is no longer exported"));

        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        // Both have classes of the same names, which must not be mixed.
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(jars.stream().map(Path::toString).toList());
        options.setNewClassPath(later.jars.stream().map(Path::toString).toList());
        exports()
                .forEach(export -> options.getFilters()
                        .getIncludes()
                        .add(new JavadocLikePackageFilter(export.substring(export.indexOf('/') + 1), true)));
        List<JApiClass> types = new JarArchiveComparator(options).compare(archives(), later.archives());
        // This drops the private members, which no program can use.
        new OutputFilter(Options.newDefault()).filter(types);
        for (JApiClass type : types) {
            if (!type.isBinaryCompatible() || !type.isSourceCompatible()) {
                Options report = Options.newDefault();
                report.setOutputOnlyModifications(true);
                breaks.add(new StdoutOutputGenerator(report, new ArrayList<>(List.of(type))).generate());
            }
        }
        return breaks;
    }

    /** Each as {@code MODULE/PACKAGE}. */
    Stream<String> exports() {
        return ModuleFinder.of(jars.toArray(Path[]::new)).findAll().stream()
                .map(ModuleReference::descriptor)
                .flatMap(Api::exports);
    }

    private static Stream<String> exports(ModuleDescriptor module) {
        return module.exports().stream()
                .filter(export -> !export.isQualified())
                .map(export -> module.name() + "/" + export.source());
    }

    private List<JApiCmpArchive> archives() {
        return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "n/a")).toList();
    }
}

package org.parlour.distribution.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.RandomAccessFile;
import java.util.Calendar;
import java.util.Date;
import java.util.Timer;
import java.util.random.RandomGenerator;

/** The shape of the code base. */
enum Rule {
    THE_API_NEEDS_ONLY_THE_JDK,
    THE_ENGINE_NEEDS_ONLY_THE_API,
    ARROWS_POINT_TOWARDS_THE_API,
    THE_PLATFORM_KNOWS_NO_GAME,
    A_GAME_NEEDS_ONLY_THE_API,
    NO_GAME_KNOWS_ANOTHER,
    PACKAGES_HAVE_NO_CYCLES,
    ONLY_THE_LOADER_MAKES_CLASS_LOADERS,
    NO_GAME_HAS_ITS_OWN_CHANCE,
    NO_GAME_READS_A_CLOCK,
    NO_GAME_TOUCHES_FILES,
    NO_GAME_OPENS_SOCKETS,
    NO_GAME_USES_THREADS,
    NO_GAME_PRINTS;

    private static final String GAMES = "org.parlour.games..";
    private static final String API = "org.parlour.api..";
    private static final String ENGINE = "org.parlour.engine..";

    ArchRule archRule() {
        return switch (this) {
            case THE_API_NEEDS_ONLY_THE_JDK -> needsOnly(API, API);
            case THE_ENGINE_NEEDS_ONLY_THE_API -> needsOnly(ENGINE, API);
            case A_GAME_NEEDS_ONLY_THE_API -> needsOnly(GAMES, API);
            case ARROWS_POINT_TOWARDS_THE_API ->
                noClasses()
                        .that()
                        .resideInAnyPackage("org.parlour.host..", "org.parlour.testkit..", "org.parlour.server..")
                        .should()
                        .dependOnClassesThat(resideInAPackage("org.parlour.launcher.."));
            case THE_PLATFORM_KNOWS_NO_GAME ->
                noClasses()
                        .that()
                        .resideOutsideOfPackage(GAMES)
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(GAMES, "org.parlour.examples.."));
            case NO_GAME_KNOWS_ANOTHER ->
                slices().matching("org.parlour.games.(*)..").should().notDependOnEachOther();
            case PACKAGES_HAVE_NO_CYCLES ->
                slices().matching("org.parlour.(**)").should().beFreeOfCycles();
            case ONLY_THE_LOADER_MAKES_CLASS_LOADERS ->
                noClasses()
                        .that()
                        .resideOutsideOfPackage("org.parlour.host.plugins")
                        .should()
                        .dependOnClassesThat(belongToAnyOf(ModuleLayer.class).or(nameMatching(".+[a-zL]ClassLoader")))
                        .orShould()
                        .beAssignableTo(ClassLoader.class);
            case NO_GAME_HAS_ITS_OWN_CHANCE ->
                noGameUses(
                        assignableTo(RandomGenerator.class),
                        "java.lang.(Strict)?Math.random|java.util.Collections.shuffle|java.util.UUID.randomUUID");
            case NO_GAME_READS_A_CLOCK ->
                noGameUses(
                        resideInAPackage("java.time..").or(belongToAnyOf(Date.class, Calendar.class)),
                        "java.lang.System.(currentTimeMillis|nanoTime)");
            case NO_GAME_TOUCHES_FILES ->
                noGameUses(
                        resideInAPackage("java.nio.file..")
                                .or(belongToAnyOf(
                                        File.class,
                                        FileInputStream.class,
                                        FileOutputStream.class,
                                        FileReader.class,
                                        FileWriter.class,
                                        RandomAccessFile.class)),
                        "");
            case NO_GAME_OPENS_SOCKETS ->
                noGameUses(resideInAnyPackage("java.net..", "javax.net..", "java.nio.channels.."), "");
            case NO_GAME_USES_THREADS ->
                noGameUses(
                        resideInAPackage("java.util.concurrent..")
                                .or(belongToAnyOf(Thread.class, ThreadLocal.class, Timer.class)),
                        "java.util..*.(parallel|parallelStream)");
            case NO_GAME_PRINTS ->
                noGameUses(
                        resideInAPackage("java.util.logging.."),
                        "java.lang.System.(out|err|in|console)|.*.printStackTrace");
        };
    }

    private static ArchRule needsOnly(String module, String other) {
        return classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(module, other, "java..", "org.jspecify.."));
    }

    private static ArchRule noGameUses(DescribedPredicate<JavaClass> types, String members) {
        DescribedPredicate<JavaAccess<?>> named = DescribedPredicate.describe(
                members, access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(members));
        return noClasses()
                .that()
                .resideInAPackage(GAMES)
                .should(ArchConditions.dependOnClassesThat(types).or(ArchConditions.accessTargetWhere(named)));
    }
}

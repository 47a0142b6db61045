package org.parlour.distribution.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.parlour.distribution.architecture.Uses.CHANCE;
import static org.parlour.distribution.architecture.Uses.CLOCKS;
import static org.parlour.distribution.architecture.Uses.DURATIONS;
import static org.parlour.distribution.architecture.Uses.FILES;
import static org.parlour.distribution.architecture.Uses.LOCKS;
import static org.parlour.distribution.architecture.Uses.OTHER_IO;
import static org.parlour.distribution.architecture.Uses.PRINTING;
import static org.parlour.distribution.architecture.Uses.SOCKETS;
import static org.parlour.distribution.architecture.Uses.THREADS;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;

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
    NO_GAME_PRINTS,
    THE_COORDINATOR_HAS_NO_CHANCE_OF_ITS_OWN,
    THE_COORDINATOR_READS_NO_CLOCK,
    THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS,
    THE_COORDINATOR_DOES_NO_IO;

    private static final String GAMES = "org.parlour.games..";
    private static final String API = "org.parlour.api..";
    private static final String ENGINE = "org.parlour.engine..";
    private static final String COORDINATOR = "org.parlour.engine.coordinator..";

    ArchRule archRule() {
        return switch (this) {
            case THE_API_NEEDS_ONLY_THE_JDK -> needsOnly(API, API);
            case THE_ENGINE_NEEDS_ONLY_THE_API -> needsOnly(ENGINE, API);
            case A_GAME_NEEDS_ONLY_THE_API -> needsOnly(GAMES, API);
            case ARROWS_POINT_TOWARDS_THE_API ->
                noClasses()
                        .that()
                        .resideOutsideOfPackage("org.parlour.launcher..")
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
            case NO_GAME_HAS_ITS_OWN_CHANCE -> never(GAMES, CHANCE);
            case NO_GAME_READS_A_CLOCK -> never(GAMES, CLOCKS.or(DURATIONS));
            case NO_GAME_TOUCHES_FILES -> never(GAMES, FILES);
            case NO_GAME_OPENS_SOCKETS -> never(GAMES, SOCKETS);
            case NO_GAME_USES_THREADS -> never(GAMES, THREADS);
            case NO_GAME_PRINTS -> never(GAMES, PRINTING);
            case THE_COORDINATOR_HAS_NO_CHANCE_OF_ITS_OWN -> never(COORDINATOR, CHANCE);
            case THE_COORDINATOR_READS_NO_CLOCK -> never(COORDINATOR, CLOCKS);
            case THE_COORDINATOR_USES_NO_THREADS_OR_LOCKS -> never(COORDINATOR, THREADS.or(LOCKS));
            case THE_COORDINATOR_DOES_NO_IO ->
                never(COORDINATOR, FILES.or(SOCKETS).or(PRINTING).or(OTHER_IO));
        };
    }

    private static ArchRule needsOnly(String module, String other) {
        return classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(module, other, "java..", "org.jspecify.."));
    }

    private static ArchRule never(String packages, ArchCondition<JavaClass> use) {
        return noClasses().that().resideInAPackage(packages).should(use);
    }
}

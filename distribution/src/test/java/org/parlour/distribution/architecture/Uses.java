package org.parlour.distribution.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Calendar;
import java.util.Date;
import java.util.Timer;
import java.util.random.RandomGenerator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The parts of the JDK that a {@link Rule} may forbid. */
final class Uses {
    static final ArchCondition<JavaClass> CHANCE = types(assignableTo(RandomGenerator.class))
            .or(members("java.lang.(Strict)?Math.random|java.util.Collections.shuffle|java.util.UUID.randomUUID"));

    static final ArchCondition<JavaClass> DURATIONS = types(belongToAnyOf(Duration.class));

    static final ArchCondition<JavaClass> CLOCKS = types(resideInAPackage("java.time..")
                    .and(DescribedPredicate.not(belongToAnyOf(Duration.class)))
                    .or(belongToAnyOf(Date.class, Calendar.class)))
            .or(members("java.lang.System.(currentTimeMillis|nanoTime)"));

    static final ArchCondition<JavaClass> FILES = types(resideInAPackage("java.nio.file..")
            .or(belongToAnyOf(
                    File.class,
                    FileInputStream.class,
                    FileOutputStream.class,
                    FileReader.class,
                    FileWriter.class,
                    RandomAccessFile.class)));

    static final ArchCondition<JavaClass> SOCKETS =
            types(resideInAnyPackage("java.net..", "javax.net..", "java.nio.channels.."));

    static final ArchCondition<JavaClass> PRINTING = types(resideInAPackage("java.util.logging.."))
            .or(members("java.lang.System.(out|err|in|console)|.*.printStackTrace"));

    static final ArchCondition<JavaClass> OTHER_IO = types(resideInAnyPackage("java.io..", "java.sql..")
            .or(belongToAnyOf(ProcessBuilder.class, Runtime.class, System.Logger.class)));

    static final ArchCondition<JavaClass> THREADS = types(resideInAPackage("java.util.concurrent..")
                    .or(belongToAnyOf(Thread.class, ThreadLocal.class, Timer.class)))
            .or(members("java.util..*.(parallel|parallelStream)"));

    /** Besides those of {@code java.util.concurrent}, which are among {@link #THREADS}. */
    static final ArchCondition<JavaClass> LOCKS = members(
                    "java.lang.Object.(wait|notify|notifyAll)|java.util.Collections.synchronized.*")
            .or(new ArchCondition<JavaClass>("use synchronized") {
                @Override
                public void check(JavaClass type, ConditionEvents events) {
                    events.add(new SimpleConditionEvent(type, synchronizes(type), type + " uses synchronized"));
                }
            });

    private Uses() {}

    private static ArchCondition<JavaClass> types(DescribedPredicate<JavaClass> types) {
        return ArchConditions.dependOnClassesThat(types);
    }

    private static ArchCondition<JavaClass> members(String pattern) {
        return ArchConditions.accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                pattern, access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(pattern)));
    }

    /** Reads the bytecode, since ArchUnit does not see a synchronized block. */
    private static boolean synchronizes(JavaClass type) {
        SynchronizedFinder finder = new SynchronizedFinder();
        try (InputStream bytes = type.getSource().orElseThrow().getUri().toURL().openStream()) {
            new ClassReader(bytes).accept(finder, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return finder.found;
    }

    private static final class SynchronizedFinder extends ClassVisitor {
        boolean found;

        SynchronizedFinder() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            found |= (access & Opcodes.ACC_SYNCHRONIZED) != 0;
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitInsn(int opcode) {
                    found |= opcode == Opcodes.MONITORENTER;
                }
            };
        }
    }
}

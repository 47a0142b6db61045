package org.parlour.host.code;

import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** The code that a game's author wrote: what is in the package of the game's class, or beneath it. */
public record GameCode(Class<?> game) {
    /** ASM refuses versions later than it knows, though what is read here keeps its form. */
    public static ClassReader reader(byte[] classFile) {
        byte[] versionless = classFile.clone();
        ByteBuffer.wrap(versionless).putChar(6, (char) Opcodes.V17);
        return new ClassReader(versionless);
    }

    /** The innermost frame in the game's own code, or else outside Java and the engine, such as {@code step(Pig.java:21)}. */
    public String place(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> isOwn(frame.getClassName(), game))
                .findFirst()
                .or(() -> Stream.of(stack)
                        .filter(frame -> !frame.getClassName().matches("(java|jdk|org\\.parlour\\.(api|engine))\\..*"))
                        .findFirst())
                .map(this::withLine)
                .map(frame -> frame.getMethodName() + "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse(game.getName());
    }

    /** A frame that names only a method, as that of a step that does nothing, gets the method's first line. */
    public StackTraceElement withLine(StackTraceElement frame) {
        if (frame.getLineNumber() != -1) {
            return frame;
        }
        return MethodCode.of(MethodCode.load(frame.getClassName(), game)).stream()
                .filter(method -> method.id.name().equals(frame.getMethodName()))
                .findFirst()
                .map(method -> new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), method.file, method.firstLine))
                .orElse(frame);
    }

    /** Whether the class is in the other's package or beneath it, and is no library that was moved there. */
    static boolean isOwn(String className, Class<?> other) {
        String home = other.getPackageName();
        return home.isEmpty()
                ? !className.contains(".")
                : className.startsWith(home + ".") && !className.contains(".shaded.");
    }
}

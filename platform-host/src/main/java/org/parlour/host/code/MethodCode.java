package org.parlour.host.code;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What one method calls and which fields it uses, as its class file says. That can be read even in a closed module. */
final class MethodCode extends MethodVisitor {
    /** The methods with which Java's collections and arrays are changed. */
    private static final Pattern CHANGING = Pattern.compile(
            "(add|put|remove|set|clear|merge|compute|replace|retain|push|pop|poll|offer|append|fill|sort|shuffle|swap|rotate|reverse|increment|getAnd).*");

    record Member(Class<?> owner, String name, String descriptor) {}

    record FieldUse(Member field, int line, boolean assigns, boolean isStatic) {}

    /** A lambda's body, and the interface's method that runs it. */
    record Lambda(Class<?> type, String name, Member body) {}

    final Member id;
    final String file;
    final List<Member> calls = new ArrayList<>();
    final List<Lambda> lambdas = new ArrayList<>();
    final List<FieldUse> fields = new ArrayList<>();

    /** The lines that seem to change a collection, an array or an object. */
    final BitSet changingLines = new BitSet();

    int firstLine;
    private int line;
    private boolean madeLambda;

    private MethodCode(Member id, String file) {
        super(Opcodes.ASM9);
        this.id = id;
        this.file = file;
    }

    /** The class's methods, or none if it has no class file. */
    static List<MethodCode> of(Class<?> type) {
        List<MethodCode> methods = new ArrayList<>();
        ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9) {
            private String file = type.getName();

            @Override
            public void visitSource(@Nullable String source, @Nullable String debug) {
                file = source == null ? file : source;
            }

            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String generic, String[] thrown) {
                methods.add(new MethodCode(new Member(type, name, descriptor), file));
                return methods.get(methods.size() - 1);
            }
        };
        try (InputStream bytes = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            if (bytes != null) {
                GameCode.reader(bytes.readAllBytes()).accept(visitor, 0);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return methods;
    }

    /** The class as the other sees it, or {@code Void} for one that is missing, which code may name and never use. */
    static Class<?> load(String name, Class<?> other) {
        try {
            return Class.forName(name.replace('/', '.'), false, other.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return Void.class;
        }
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        firstLine = firstLine == 0 ? number : firstLine;
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            changingLines.set(line);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean assigns = opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
        boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        // Compilers and coverage tools add fields of their own, whose names have a dollar sign.
        if (!name.contains("$")) {
            fields.add(new FieldUse(member(owner, name, descriptor), line, assigns, isStatic));
        }
        if (assigns) {
            changingLines.set(line);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        calls.add(member(owner, name, descriptor));
        if (madeLambda && (name.equals("perSeat") || name.equals("forEach"))) {
            // These run a lambda at once, and do not keep it.
            lambdas.remove(lambdas.size() - 1);
        }
        madeLambda = false;
        if (owner.startsWith("java/") && CHANGING.matcher(name).matches()) {
            changingLines.set(line);
        }
    }

    /** A lambda may be run by the method that makes it, or be kept and run by another. */
    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        if (bootstrap.getOwner().endsWith("/LambdaMetafactory") && arguments[1] instanceof Handle handle) {
            Member body = member(handle.getOwner(), handle.getName(), handle.getDesc());
            calls.add(body);
            lambdas.add(new Lambda(load(Type.getReturnType(descriptor).getInternalName(), id.owner()), name, body));
            madeLambda = true;
        }
    }

    private Member member(String owner, String name, String descriptor) {
        return new Member(load(owner, id.owner()), name, descriptor);
    }
}

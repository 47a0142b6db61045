package org.parlour.host.plugins;

import static org.parlour.host.plugins.Catalog.WORDS;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.parlour.api.Text;
import org.parlour.engine.text.InputException;
import org.parlour.host.code.GameCode;

/**
 * What a plugin's own code refers to. The JVM links lazily, so without this a missing library or a newer API would
 * show only in the middle of a match.
 *
 * <p>Its own code is what its providers reach within their own packages. Libraries are not read, even those that are shaded
 * into a subpackage, since they often name classes that they can do without.
 */
final class LinkageCheck {
    private static final int FIRST_CLASS_VERSION = 44;

    // The constant pool's tags for a class, and for a field, a method and an interface's method.
    private static final int CLASS = 7;
    private static final Set<Integer> MEMBERS = Set.of(9, 10, 11);

    private final PluginFiles contents;
    private final List<String> ownPackages;
    private final Set<String> seen = new HashSet<>();
    private final Deque<byte[]> unread = new ArrayDeque<>();
    private final SortedSet<String> foreign = new TreeSet<>();

    private LinkageCheck(PluginFiles contents, List<String> providers) {
        this.contents = contents;
        this.ownPackages = providers.stream().map(LinkageCheck::packagePrefix).toList();
        providers.forEach(this::follow);
    }

    /**
     * The classes that the plugin needs and neither it, the JDK nor the API has.
     *
     * @throws InputException if it needs a newer Java or another API
     */
    static SortedSet<String> foreignClasses(PluginFiles contents, List<String> providers) {
        LinkageCheck linkage = new LinkageCheck(contents, providers);
        while (!linkage.unread.isEmpty()) {
            linkage.read(linkage.unread.remove());
        }
        return linkage.foreign;
    }

    static void requireRunnable(byte[] classFile) {
        int java = ByteBuffer.wrap(classFile).getChar(6) - FIRST_CLASS_VERSION;
        if (java > Runtime.version().feature()) {
            throw WORDS.refuse("plugins.java", java, Runtime.version().feature());
        }
    }

    /** A class or member that was removed has its upgrade step under the text key {@code removed.NAME}. */
    static InputException apiLacks(String name) {
        return WORDS.pattern("removed." + name).isPresent()
                ? WORDS.refuse("plugins.removed", name, Text.of("removed." + name))
                : WORDS.refuse("plugins.api", name);
    }

    private void follow(String name) {
        if (name.startsWith("[") || name.startsWith("java.") || !seen.add(name)) {
            return;
        }
        if (PluginClassLoader.isApi(name)) {
            apiClass(name);
        } else if (contents.classFile(name).isPresent()) {
            contents.classFile(name).ifPresent(LinkageCheck::requireRunnable);
            contents.classFile(name).filter(file -> isOwn(name)).ifPresent(unread::add);
        } else if (PluginClassLoader.shared(name).isEmpty()) {
            foreign.add(name);
        }
    }

    private boolean isOwn(String name) {
        return ownPackages.contains(packagePrefix(name));
    }

    private void read(byte[] classFile) {
        ClassReader reader = GameCode.reader(classFile);
        Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                .forEach(name -> follow(name.replace('/', '.')));
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            int tag = at == 0 ? 0 : reader.readByte(at - 1);
            // A class alone may be named only for a constant, which the compiler has copied.
            if (tag == CLASS
                    && PluginClassLoader.isApi(reader.readUTF8(at, buffer).replace('/', '.'))) {
                follow(reader.readUTF8(at, buffer).replace('/', '.'));
            } else if (MEMBERS.contains(tag)) {
                String owner = reader.readClass(at, buffer).replace('/', '.');
                follow(owner);
                int signature = reader.getItem(reader.readUnsignedShort(at + 2));
                requireMember(owner, reader.readUTF8(signature, buffer), reader.readUTF8(signature + 2, buffer));
            }
        }
    }

    private void requireMember(String owner, String name, String descriptor) {
        if (PluginClassLoader.isApi(owner)
                && seen.add(owner + "." + name + descriptor)
                && !has(apiClass(owner), name, descriptor)
                && !has(Object.class, name, descriptor)) {
            throw apiLacks(owner + "." + name);
        }
    }

    private static boolean has(Class<?> type, String name, String descriptor) {
        if (!descriptor.startsWith("(")) {
            return Arrays.stream(type.getFields()).map(Field::getName).anyMatch(name::equals);
        } else if (name.equals("<init>")) {
            return Arrays.stream(type.getDeclaredConstructors())
                    .map(Type::getConstructorDescriptor)
                    .anyMatch(descriptor::equals);
        }
        // The declared methods include the protected ones, and are much quicker to list than the inherited.
        return includes(type.getDeclaredMethods(), name, descriptor) || includes(type.getMethods(), name, descriptor);
    }

    private static boolean includes(Method[] methods, String name, String descriptor) {
        for (Method method : methods) {
            if (method.getName().equals(name)
                    && Type.getMethodDescriptor(method).equals(descriptor)) {
                return true;
            }
        }
        return false;
    }

    private static Class<?> apiClass(String name) {
        return PluginClassLoader.shared(name).orElseThrow(() -> apiLacks(name));
    }

    private static String packagePrefix(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }
}

package org.parlour.host.plugins;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;

/**
 * Gives one plugin the JDK, the host's API, its own classes and those of the plugins that it builds on, in that order.
 * It sees none of the host's libraries, so it may bring any version of them.
 */
final class PluginClassLoader extends ClassLoader {
    private static final String API = Game.class.getPackageName() + ".";

    static {
        registerAsParallelCapable();
    }

    private final Path path;
    private final Contents contents;
    private final List<PluginClassLoader> lenders;

    PluginClassLoader(Path path, Contents contents, List<PluginClassLoader> lenders) {
        super("plugin " + path.getFileName(), null);
        this.path = path;
        this.contents = contents;
        this.lenders = lenders;
    }

    Stream<Path> origins() {
        return Stream.concat(Stream.of(path), lenders.stream().flatMap(PluginClassLoader::origins));
    }

    static boolean isApi(String className) {
        return className.startsWith(API);
    }

    /** The class, if it is one that every plugin shares with the host. */
    static Optional<Class<?>> shared(String className) {
        try {
            if (isApi(className)) {
                return Optional.of(Class.forName(className, false, Game.class.getClassLoader()));
            }
            // This loader also finds the host's own modules.
            Class<?> found = Class.forName(className, false, getPlatformClassLoader());
            return isJdk(String.valueOf(found.getModule().getName())) ? Optional.of(found) : Optional.empty();
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    static boolean isJdk(String module) {
        return module.startsWith("java.") || module.startsWith("jdk.");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Optional<Class<?>> shared = shared(name);
        if (shared.isPresent()) {
            return shared.get();
        }
        Optional<byte[]> own = isApi(name) ? Optional.empty() : contents.classFile(name);
        if (own.isPresent()) {
            return defineClass(name, own.get(), 0, own.get().length);
        }
        for (PluginClassLoader lender : lenders) {
            if (lender.contents.classFile(name).isPresent()) {
                return lender.loadClass(name);
            }
        }
        throw new ClassNotFoundException(name);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return contents.all(name).isEmpty()
                ? null
                : url(name, contents.all(name).get(0));
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(
                contents.all(name).stream().map(bytes -> url(name, bytes)).toList());
    }

    private static URL url(String name, byte[] bytes) {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        };
        try {
            return new URL("plugin", "", -1, "/" + name, handler);
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(name, e);
        }
    }
}

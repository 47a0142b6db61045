package org.parlour.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.input.PluginCall;
import org.parlour.host.code.PluginCode;

/**
 * Gives one plugin the JDK, the host's API, its own classes and those of the plugins that it builds on, in that order.
 * It sees none of the host's libraries, so it may bring any version of them.
 */
final class PluginClassLoader extends ClassLoader implements PluginCode {
    private static final String API = Game.class.getPackageName() + ".";

    static {
        registerAsParallelCapable();
    }

    private final Path path;
    private final PluginFiles contents;
    private final ProtectionDomain domain;
    private final List<PluginClassLoader> dependencies;

    PluginClassLoader(Path path, PluginFiles contents, List<PluginClassLoader> dependencies) {
        // ServiceLoader finds the JDK's providers through a loader's parents.
        super(PREFIX + path.getFileName(), getPlatformClassLoader());
        this.path = path;
        this.domain = new ProtectionDomain(new CodeSource(location(path), (Certificate[]) null), null);
        this.contents = contents;
        this.dependencies = dependencies;
    }

    @Override
    public Stream<Path> origins() {
        return Stream.concat(Stream.of(path), dependencies.stream().flatMap(PluginClassLoader::origins));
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

    /** The parent is not asked, since it also finds the host's own modules. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.util.random.")) {
            // Java 17 looks for its generators once, and finds them only from the system's loader.
            PluginCall.with(
                    getSystemClassLoader(), () -> RandomGeneratorFactory.all().count());
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Optional<Class<?>> shared = shared(name);
        if (shared.isPresent()) {
            return shared.get();
        }
        Optional<byte[]> own = isApi(name) ? Optional.empty() : contents.classFile(name);
        if (own.isPresent()) {
            describePackage(name);
            return defineClass(name, own.get(), 0, own.get().length, domain);
        }
        for (PluginClassLoader dependency : dependencies) {
            if (dependency.contents.classFile(name).isPresent()) {
                return dependency.loadClass(name);
            }
        }
        throw new ClassNotFoundException(name);
    }

    /** Gives a class's package what the manifest of its jar says. */
    private synchronized void describePackage(String className) {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (!name.isEmpty() && getDefinedPackage(name) == null) {
            Attributes manifest = contents.manifestOf(className);
            definePackage(
                    name,
                    manifest.getValue("Specification-Title"),
                    manifest.getValue("Specification-Version"),
                    manifest.getValue("Specification-Vendor"),
                    manifest.getValue("Implementation-Title"),
                    manifest.getValue("Implementation-Version"),
                    manifest.getValue("Implementation-Vendor"),
                    null);
        }
    }

    /** Text files are looked for by the hundred, and asking the JDK first would search all its modules for each. */
    @Override
    public @Nullable URL getResource(String name) {
        return name.startsWith("META-INF/parlour/") ? findResource(name) : super.getResource(name);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return contents.all(name).isEmpty() ? null : url(name, 0);
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(IntStream.range(0, contents.all(name).size())
                .mapToObj(copy -> url(name, copy))
                .toList());
    }

    /** It is read by its path, so a URL that is relative to it works too. Its port tells files of one name apart. */
    private URL url(String name, int copy) {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) throws IOException {
                List<byte[]> copies = contents.all(
                        URLDecoder.decode(url.getPath().substring(1).replace("+", "%2B"), UTF_8));
                if (copies.isEmpty()) {
                    throw new FileNotFoundException(url.toString());
                }
                byte[] bytes = copies.get(Math.max(0, Math.min(url.getPort(), copies.size() - 1)));
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public long getContentLengthLong() {
                        return bytes.length;
                    }

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        };
        try {
            return new URL(
                    "plugin",
                    "",
                    copy == 0 ? -1 : copy,
                    new URI(null, null, "/" + name, null).toASCIIString(),
                    handler);
        } catch (MalformedURLException | URISyntaxException e) {
            throw new IllegalArgumentException(name, e);
        }
    }

    private static URL location(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(path.toString(), e);
        }
    }
}

package org.parlour.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.host.plugins.Catalog.WORDS;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.parlour.engine.input.Limit;

/** A plugin's files, copied into memory, so that its jars can be replaced or removed while it is being played. */
final class PluginFiles {
    private static final String SERVICES = "META-INF/services/";

    private final Map<String, List<byte[]>> files = new HashMap<>();
    private final List<ModuleDescriptor> modules = new ArrayList<>();
    private final Map<String, Attributes> manifests = new HashMap<>();
    private final Map<String, List<String>> holders = new HashMap<>();
    private long size;

    /** Throws an {@code InputException} that says why, if a jar cannot be read. */
    PluginFiles(PluginSource source) {
        for (Path jar : source.jars()) {
            if (jar.toString().endsWith(".class") && !jar.equals(source.path())) {
                throw WORDS.refuse("plugins.classes");
            }
            try {
                copy(
                        jar,
                        (jar.equals(source.path())
                                        ? jar.getFileName()
                                        : source.path().relativize(jar))
                                .toString());
            } catch (ZipException e) {
                throw WORDS.refuse(beginsAsAJar(jar) ? "plugins.half" : "plugins.not-jar", jar.getFileName());
            } catch (IOException e) {
                throw WORDS.refuse("plugins.unreadable", e.toString());
            }
        }
        all("module-info.class").forEach(this::declare);
    }

    /** Each jar's file of that name. */
    List<byte[]> all(String name) {
        return files.getOrDefault(name, List.of());
    }

    Optional<byte[]> classFile(String className) {
        return all(className.replace('.', '/') + ".class").stream().findFirst();
    }

    /** The classes that the plugin names as providers of the service. */
    List<String> providers(Class<?> service) {
        return all(SERVICES + service.getName()).stream()
                .flatMap(file -> new String(file, UTF_8).lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** The jars that have the class, by their paths in the plugin's folder. */
    List<String> holdersOf(String className) {
        return holders.getOrDefault(className.replace('.', '/') + ".class", List.of());
    }

    Attributes manifestOf(String className) {
        return manifests.getOrDefault(holdersOf(className).get(0), new Attributes());
    }

    /** The subfolder in which the file lies, where it should be at the top of the jar. */
    Optional<String> folderAround(String name) {
        return files.keySet().stream()
                .filter(file -> file.endsWith("/" + name))
                .map(file -> file.substring(0, file.length() - name.length()))
                .min(Comparator.naturalOrder());
    }

    boolean hasFolder(String folder) {
        return files.keySet().stream().anyMatch(name -> name.startsWith(folder));
    }

    List<ModuleDescriptor> modules() {
        return modules;
    }

    private void copy(Path path, String jarName) throws IOException {
        try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            Optional.ofNullable(jar.getManifest())
                    .ifPresent(manifest -> manifests.put(jarName, manifest.getMainAttributes()));
            for (JarEntry entry : jar.versionedStream().toList()) {
                holders.computeIfAbsent(entry.getName(), any -> new ArrayList<>())
                        .add(jarName);
                try (InputStream in = jar.getInputStream(entry)) {
                    add(entry.getName(), in.readNBytes((int)
                            Math.min(Limit.PLUGIN.most() - size + 1, Integer.MAX_VALUE)));
                }
                if (Limit.PLUGIN.isExceededBy(size)) {
                    throw WORDS.refuse("plugins.large", Limit.PLUGIN.notice());
                }
            }
        }
    }

    private void add(String name, byte[] bytes) {
        size += bytes.length;
        // ServiceLoader takes a byte order mark for part of the first name.
        byte[] clean = name.startsWith(SERVICES)
                ? new String(bytes, UTF_8).replace("\uFEFF", "").getBytes(UTF_8)
                : bytes;
        files.computeIfAbsent(name, key -> new ArrayList<>()).add(clean);
    }

    /** Turns a module's {@code provides} into the files that a plain jar has, so that both load the same way. */
    private void declare(byte[] moduleInfo) {
        LinkageCheck.requireRunnable(moduleInfo);
        try {
            ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(moduleInfo));
            modules.add(module);
            module.provides()
                    .forEach(provides -> add(
                            SERVICES + provides.service(),
                            String.join("\n", provides.providers()).getBytes(UTF_8)));
        } catch (InvalidModuleDescriptorException e) {
            throw WORDS.refuse("plugins.unreadable", e.toString());
        }
    }

    private static boolean beginsAsAJar(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return "PK".startsWith(new String(in.readNBytes(2), UTF_8));
        } catch (IOException e) {
            return false;
        }
    }
}

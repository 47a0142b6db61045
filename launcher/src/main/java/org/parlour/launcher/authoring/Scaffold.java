package org.parlour.launcher.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The files of a new project: the installation's template under the game's names, and the platform from its Maven repository. */
final class Scaffold {
    private final Map<String, byte[]> files = new TreeMap<>();

    /** The kind is {@code dice}, or one whose files in {@code templates} replace that game's. */
    Scaffold(Path home, ProjectNames names, String kind) throws IOException {
        Map<String, byte[]> repository = read(home.resolve("repository"));
        repository.keySet().removeIf(name -> name.contains("game-"));
        String installed = Files.readString(home.resolve("VERSION")).strip();
        String version = installed.replace("-SNAPSHOT", "") + "-" + fingerprint(repository);
        addRepository(repository, installed, version);
        Map<String, byte[]> template = read(home.resolve("template"));
        template.putAll(
                kind.equals("dice") ? Map.of() : read(home.resolve("templates").resolve(kind)));
        addTemplate(
                template,
                Map.of(
                        "my-game", names.id(),
                        "mygame", names.folder(),
                        "MyGame", names.type(),
                        "My Game", names.title(),
                        "PARLOUR_VERSION", version));
    }

    void write(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue(), CREATE_NEW);
        }
        folder.resolve("mvnw").toFile().setExecutable(true, false);
    }

    /** Each build gets a version of its own, so that Maven cannot take another build's jars from its local repository. */
    private static String fingerprint(Map<String, byte[]> repository) {
        CRC32 checksum = new CRC32();
        repository.values().forEach(checksum::update);
        return Long.toHexString(checksum.getValue());
    }

    /** A pom's first version is its own or its parent's. A later one may be a library's that happens to be the same. */
    private void addRepository(Map<String, byte[]> originals, String installed, String version) {
        String old = Pattern.quote("<version>" + installed + "<");
        originals.forEach((name, content) -> files.put(
                ".parlour/" + name.replace(installed, version),
                name.endsWith(".pom")
                        ? edit(content, pom -> pom.replaceFirst(old, "<version>" + version + "<"))
                        : content));
    }

    private void addTemplate(Map<String, byte[]> originals, Map<String, String> renames) {
        Pattern old =
                Pattern.compile(renames.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|")));
        UnaryOperator<String> rename = text -> old.matcher(text).replaceAll(found -> renames.get(found.group()));
        originals.forEach((name, content) -> files.put(rename.apply(name), edit(content, rename)));
    }

    private static byte[] edit(byte[] text, UnaryOperator<String> change) {
        return change.apply(new String(text, UTF_8)).getBytes(UTF_8);
    }

    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        return contents;
    }
}

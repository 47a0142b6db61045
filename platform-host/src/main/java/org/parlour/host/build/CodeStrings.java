package org.parlour.host.build;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.parlour.host.code.GameCode;

/** The strings in a game's code, which tell what files it may read. The names of its enum constants are among them. */
final class CodeStrings {
    /** The constant pool's tag for a string. */
    private static final int STRING = 8;

    /** A place such as {@code %d}, or a character such as a slash or the compiler's mark for a value in a concatenation. */
    private static final Pattern BETWEEN_PARTS = Pattern.compile("%[\\d$]*[sd]|[^\\p{L}\\p{N} _.-]");

    private static final Pattern DIGIT_OR_HYPHEN = Pattern.compile("[\\d-]");
    private static final Pattern GAME_FOLDER = Pattern.compile("META-INF/parlour/[a-z0-9-]+/");

    private final List<String> strings;
    private final Set<String> parts;

    CodeStrings(List<String> strings) {
        this.strings = strings;
        this.parts = strings.stream()
                .flatMap(BETWEEN_PARTS::splitAsStream)
                .map(part -> normalised(part.strip()))
                .collect(Collectors.toSet());
    }

    static CodeStrings in(List<byte[]> classFiles) {
        List<String> strings = new ArrayList<>();
        for (byte[] classFile : classFiles) {
            ClassReader reader = GameCode.reader(classFile);
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int at = reader.getItem(item);
                if (at != 0 && reader.readByte(at - 1) == STRING) {
                    strings.add(reader.readUTF8(at, buffer));
                }
            }
        }
        return new CodeStrings(strings);
    }

    /**
     * Whether the name is in the code, whole or in parts, with numbers between them. Anything may stand between a part that
     * ends in a hyphen and the ending, as in {@code "deck-" + name + ".json"}.
     */
    boolean canSpell(String fileName) {
        String name = normalised(fileName);
        BitSet spelt = new BitSet();
        for (int from = 0; from >= 0; from = spelt.nextSetBit(from + 1)) {
            for (int to = from + 1; to <= name.length(); to++) {
                String part = name.substring(from, to);
                if (DIGIT_OR_HYPHEN.matcher(part).matches()) {
                    spelt.set(to);
                } else if (parts.contains(part)) {
                    spelt.set(to);
                    if (part.endsWith("-")) {
                        spelt.set(name.lastIndexOf('.'));
                    }
                }
            }
        }
        return spelt.get(name.length());
    }

    /** Whether the code has the name's ending as a part of its own, as in {@code name + ".svg"}. */
    boolean hasEndingOf(String fileName) {
        return parts.contains(normalised(fileName.substring(fileName.lastIndexOf('.'))));
    }

    /** The folders such as {@code META-INF/parlour/pig/} that the code names. */
    Stream<String> gameFolders() {
        return strings.stream()
                .flatMap(string -> GAME_FOLDER.matcher(string).results())
                .map(MatchResult::group);
    }

    /** In lower case and with hyphens, since code often turns {@code BASE_SET} into {@code base-set}. */
    private static String normalised(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}.]", "-");
    }
}

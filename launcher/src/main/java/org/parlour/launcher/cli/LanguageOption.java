package org.parlour.launcher.cli;

import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import org.parlour.engine.input.SupportedLanguages;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads and lists the values of {@code --lang}. */
final class LanguageOption implements ITypeConverter<Locale>, Iterable<String> {
    /** The key of {@link #label} in the help's bundle, since an annotation can hold only a constant. */
    static final String LABEL_KEY = "languages";

    static String label() {
        return String.join("|", SupportedLanguages.codes());
    }

    static Optional<Locale> parse(String typed) {
        return SupportedLanguages.codes().stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .map(Locale::forLanguageTag);
    }

    @Override
    public Locale convert(String typed) {
        return parse(typed).orElseThrow(() -> new TypeConversionException(label()));
    }

    @Override
    public Iterator<String> iterator() {
        return SupportedLanguages.codes().iterator();
    }
}

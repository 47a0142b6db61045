package org.parlour.launcher.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Words;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One of a game's options as it is typed: {@code KEY=VALUE}. */
public record OptionArgument(String key, String value) {
    /** Reads the argument of {@code -o}. */
    public static final class Converter implements ITypeConverter<OptionArgument> {
        @Override
        public OptionArgument convert(String typed) {
            return parse(typed).orElseThrow(() -> new TypeConversionException(typed));
        }
    }

    /** The setting, if the text has an equals sign of either width. */
    public static Optional<OptionArgument> parse(String typed) {
        String[] parts = typed.split("[=＝]", 2);
        return parts.length < 2
                ? Optional.empty()
                : Optional.of(new OptionArgument(Spelling.tidy(parts[0]), parts[1].strip()));
    }

    /** The values by key. A key that is given twice is refused, since either value may have been meant. */
    public static Map<String, String> byKey(List<OptionArgument> settings) {
        Map<String, String> values = new LinkedHashMap<>();
        for (OptionArgument setting : settings) {
            if (values.put(setting.key, setting.value) != null) {
                throw Words.engine().refuse("parlour.option.twice", Spelling.echo(setting.key));
            }
        }
        return values;
    }
}

package org.parlour.launcher.play;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.parlour.engine.input.Spelling;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A clock as people write it: {@code 5+3} is five minutes, and three seconds more for each move. */
record ClockArgument(long seconds, long increment) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)(?: ?\\+ ?(\\d{1,9}))?");

    @Override
    public String toString() {
        return BigDecimal.valueOf(seconds)
                        .divide(BigDecimal.valueOf(60), 3, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + "+" + increment;
    }

    static final class Converter implements ITypeConverter<ClockArgument> {
        @Override
        public ClockArgument convert(String typed) {
            Matcher clock = FORM.matcher(Spelling.tidy(typed));
            if (!clock.matches()) {
                throw new TypeConversionException(typed);
            }
            return new ClockArgument(
                    Math.round(Double.parseDouble(clock.group(1)) * 60),
                    clock.group(2) == null ? 0 : Long.parseLong(clock.group(2)));
        }
    }
}

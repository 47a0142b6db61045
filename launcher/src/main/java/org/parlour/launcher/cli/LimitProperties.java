package org.parlour.launcher.cli;

import java.util.Optional;
import org.parlour.engine.input.Limit;

/** The system properties that change limits. */
public final class LimitProperties {
    private LimitProperties() {}

    /** The name of one that is no whole number, and so would be ignored without a word. */
    public static Optional<String> firstInvalid() {
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.startsWith(Limit.PREFIX) && !System.getProperty(name).matches("[1-9][0-9]{0,17}")) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }
}

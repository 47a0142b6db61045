package org.parlour.server.playtest;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.engine.RulesException;
import org.parlour.host.code.GameCode;

/** What the rules threw, for their author. */
final class Traces {
    private static final int MOST_LINES = 40;

    /** The platform's frames say nothing to a game's author. */
    private static final Pattern PLATFORM_FRAME = Pattern.compile(
            "\\s*at ((\\S+/)?org\\.parlour\\.(api\\.script|engine|server|host)|java\\.base/java\\.(util\\.concurrent|lang\\.Thread)).*");

    private Traces() {}

    static String of(Throwable fault, Optional<Game> game) {
        Throwable cause = fault instanceof RulesException && fault.getCause() != null ? fault.getCause() : fault;
        game.map(built -> new GameCode(built.getClass()))
                .ifPresent(code -> cause.setStackTrace(
                        Stream.of(cause.getStackTrace()).map(code::withLine).toArray(StackTraceElement[]::new)));
        StringWriter text = new StringWriter();
        cause.printStackTrace(new PrintWriter(text));
        return text.toString()
                .lines()
                .filter(PLATFORM_FRAME.asMatchPredicate().negate())
                .limit(MOST_LINES)
                .collect(Collectors.joining("\n"));
    }
}

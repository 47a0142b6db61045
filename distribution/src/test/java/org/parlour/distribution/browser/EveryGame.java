package org.parlour.distribution.browser;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Parlour;

/**
 * Runs a test for four games with different kinds of table. The soak runs it for every bundled game, and each example with a
 * kind of part of its own. See {@link EmbeddedServer#installExamples}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Tag("longer-in-soak")
@ParameterizedTest
@MethodSource("org.parlour.distribution.browser.EveryGame$Games#ids")
@interface EveryGame {
    final class Games {
        private Games() {}

        static Stream<String> ids() {
            Stream<String> few = Stream.of("goose", "acquire", "cards", "hamlets");
            Stream<String> rest = Stream.of("snakes", "blocks", "chess", "clues", "guilds", "hex", "skerries");
            return Parlour.IN_SOAK ? Stream.concat(few, rest) : few;
        }
    }
}

package org.parlour.distribution.browser;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a test for each bundled game and each example with a kind of part of its own. See {@link EmbeddedServer#installExamples}. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@ValueSource(
        strings = {
            "goose",
            "snakes",
            "blocks",
            "acquire",
            "cards",
            "chess",
            "clues",
            "guilds",
            "hamlets",
            "hex",
            "skerries"
        })
@interface EveryGame {}

package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.engine.input.Limit;

class LimitsPageTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([a-z-]+)` \\| ([0-9,]+)( MiB)? ");

    @Test
    void thePageGivesEveryLimitWithItsDefaultAndNoOther() throws IOException {
        Stream<String> rows = ROW.matcher(Files.readString(Path.of("../docs/limits.md")))
                .results()
                .map(row -> row.group(1) + "="
                        + (Long.parseLong(row.group(2).replace(",", "")) << (row.group(3) == null ? 0 : 20)));

        assertThat(rows)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Limit.values())
                        .map(limit -> limit.key() + "=" + limit.most())
                        .toList());
    }
}

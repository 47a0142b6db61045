package org.parlour.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The JDK's tools, such as {@code javac} and {@code jar}, in this JVM. */
public final class Jdk {
    private Jdk() {}

    public static void run(String tool, Object... args) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, words);
        assertThat(status).as(said.toString()).isZero();
    }
}

package org.parlour.launcher.serve;

import java.util.Map;

/** The server's log: on standard error, with the time, and with nothing from the libraries but trouble. */
final class Logging {
    private static final Map<String, String> USUAL = Map.of(
            "defaultLogLevel", "warn",
            "log.org.parlour", "info",
            // It warns of every connection when the database is down, which the server says once.
            "log.com.zaxxer.hikari", "error",
            "showDateTime", "true",
            "dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
            "showThreadName", "false",
            "showShortLogName", "true");

    private Logging() {}

    /** Sets what {@code JAVA_OPTS} has not. */
    static void configure() {
        USUAL.forEach((key, value) -> System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + key, value));
    }
}

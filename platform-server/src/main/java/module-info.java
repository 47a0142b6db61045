import org.jspecify.annotations.NullMarked;

/** HTTP, storage and the browser client. Start at {@link org.parlour.server.ParlourServer}. */
@NullMarked
@SuppressWarnings("requires-automatic") // Some libraries have fixed module names, and no descriptor.
module org.parlour.server {
    requires static org.jspecify;
    requires transitive org.parlour.host;
    requires com.github.benmanes.caffeine;
    requires com.zaxxer.hikari;
    requires io.github.bucket4j.core;
    requires io.nayuki.qrcodegen;
    requires io.prometheus.metrics.model;
    requires io.prometheus.writer.text;
    requires java.net.http;
    requires java.sql;
    requires org.eclipse.jetty.server;
    requires org.postgresql.jdbc;
    requires org.slf4j;
    requires org.xerial.sqlitejdbc;
    requires tools.jackson.databind;

    exports org.parlour.server;
    exports org.parlour.server.playtest to
            org.parlour.launcher;

    opens org.parlour.server.match to
            tools.jackson.databind;
    opens org.parlour.server.push to
            tools.jackson.databind;
}

package org.parlour.server.http;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.jetty.http.HttpStatus;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.problem.Code;

/** The server's figures, for Prometheus. */
record Metrics(MatchRegistry matches, Streams streams, ErrorHandler errors) {
    Reply reply() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, collect());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Reply.of(HttpStatus.OK_200, PrometheusTextFormatWriter.CONTENT_TYPE, text.toByteArray());
    }

    /** The writer adds {@code _total} to a counter's name. */
    private MetricSnapshots collect() {
        MatchRegistry.Health health = matches.health();
        Runtime jvm = Runtime.getRuntime();
        return MetricSnapshots.of(
                gauge(
                        "parlour_storage_up",
                        "Whether the database could be written just now.",
                        health.storage() ? 1 : 0),
                gauge("parlour_matches_loaded", "Matches in memory.", health.matches()),
                gauge("parlour_streams", "Open event streams.", streams.count()),
                gauge(
                        "parlour_stuck_threads",
                        "Threads abandoned in a plugin and still running.",
                        health.stuckThreads()),
                gauge(
                        "parlour_heap_used_bytes",
                        "Heap in use, garbage included.",
                        jvm.totalMemory() - jvm.freeMemory()),
                counter("parlour_steps", "Steps played and stored.", health.steps()),
                counter("parlour_commits", "Transactions committed.", health.commits()),
                errorsByCode());
    }

    private CounterSnapshot errorsByCode() {
        var counter = CounterSnapshot.builder().name("parlour_errors").help("Requests refused, by code.");
        for (Code code : Code.values()) {
            counter.dataPoint(CounterDataPointSnapshot.builder()
                    .labels(Labels.of("code", code.word()))
                    .value((double) errors.count(code))
                    .build());
        }
        return counter.build();
    }

    private static GaugeSnapshot gauge(String name, String help, long value) {
        var point = GaugeDataPointSnapshot.builder().value((double) value).build();
        return GaugeSnapshot.builder().name(name).help(help).dataPoint(point).build();
    }

    private static CounterSnapshot counter(String name, String help, long value) {
        var point = CounterDataPointSnapshot.builder().value((double) value).build();
        return CounterSnapshot.builder().name(name).help(help).dataPoint(point).build();
    }
}

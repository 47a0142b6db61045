package org.parlour.host.simulation;

import java.util.List;

/** What {@code section.mustache} shows. All but the title may be empty. */
record Section(String title, List<String> findings, String note, List<BarChart> barCharts, List<Histogram> histograms) {
    static Section ofFindings(String title, List<String> findings) {
        return new Section(title, findings, "", List.of(), List.of());
    }

    static Section ofBars(String title, List<BarChart> charts) {
        return new Section(title, List.of(), "", charts, List.of());
    }

    static Section ofHistograms(String title, List<Histogram> histograms) {
        return new Section(title, List.of(), "", List.of(), histograms);
    }

    Section withNote(String text) {
        return new Section(title, findings, text, barCharts, histograms);
    }

    boolean isEmpty() {
        return findings.isEmpty()
                && barCharts.stream().allMatch(chart -> chart.rows().isEmpty())
                && histograms.isEmpty();
    }
}

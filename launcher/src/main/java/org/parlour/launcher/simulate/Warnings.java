package org.parlour.launcher.simulate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.parlour.engine.simulation.Fault;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.text.Words;
import org.parlour.host.records.Records;
import org.parlour.host.simulation.Report;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.terminal.draw.Printable;

/** Tells on standard error of bots and rules that failed. */
final class Warnings {
    private Warnings() {}

    static void print(Report report, Results results, CommonOptions common) {
        report.warnings().forEach(warning -> System.err.println(Printable.of(warning)));
        results.firstFault()
                .ifPresent(fault ->
                        System.err.println(Printable.of(evidence(fault, common.words("parlour.simulate"), common))));
    }

    private static String evidence(Fault fault, Words words, CommonOptions common) {
        String record = Records.json(fault.record());
        try {
            Path file = Files.createTempFile("parlour-" + fault.record().game() + "-fault-", ".json");
            Files.writeString(file, record + "\n");
            return words.say("simulate.fault", common.commandLine("replay", file, "--debug"));
        } catch (IOException e) {
            return words.say("simulate.fault", record);
        }
    }
}

package org.parlour.testkit;

import java.util.List;
import java.util.Locale;
import org.parlour.engine.text.Message;
import org.parlour.host.records.Records;

/**
 * What the {@link Checks} found. As a message, it is the verdict and what could not be checked.
 *
 * @param game the game's id
 * @param steps how many moves were played in the matches
 * @param faults the first of each kind
 * @param gaps what could not be checked, and why
 */
public record Report(String game, int matches, long steps, List<Fault> faults, List<Message> gaps) implements Message {
    public Report {
        faults = List.copyOf(faults);
        gaps = List.copyOf(gaps);
    }

    /** Whether no fault was found. */
    public boolean isSound() {
        return faults.isEmpty();
    }

    /**
     * Fails a test unless the game is sound.
     *
     * @throws AssertionError with each fault and its record, and the first exception that the game threw as its cause
     */
    public void requireSound() {
        if (isSound()) {
            return;
        }
        StringBuilder text = new StringBuilder(in(Locale.ENGLISH));
        for (Fault fault : faults) {
            text.append("\n\n").append(fault.in(Locale.ENGLISH));
            fault.record()
                    .ifPresent(record -> text.append('\n').append(Findings.WORDS.say("record", Records.json(record))));
        }
        throw new AssertionError(
                text.toString(),
                faults.stream()
                        .flatMap(fault -> fault.cause().stream())
                        .findFirst()
                        .orElse(null));
    }

    @Override
    public String in(Locale language) {
        StringBuilder text = new StringBuilder(
                Findings.WORDS.in(language).say(isSound() ? "sound" : "faulty", game, matches, steps, faults.size()));
        gaps.forEach(gap -> text.append('\n').append(gap.in(language)));
        return text.toString();
    }
}

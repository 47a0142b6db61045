package org.parlour.launcher.console;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jline.utils.AttributedString;
import org.parlour.terminal.draw.Lines;

/**
 * A request for a line. A pipe shows none of it, and waits for as long as it takes.
 *
 * @param label goes before what is typed, and may change meanwhile
 * @param completions the whole lines that Tab leads to
 * @param draft what has been typed already
 * @param due says when to stop waiting
 */
public record Prompt(Supplier<AttributedString> label, List<String> completions, String draft, BooleanSupplier due) {
    public static Prompt of(String label, List<String> completions) {
        return new Prompt(() -> Lines.of(label), completions, "", () -> false);
    }
}

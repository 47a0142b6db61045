package org.parlour.launcher.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.launcher.console.NavigationKey;
import org.parlour.launcher.console.Prompt;
import org.parlour.launcher.console.ReadResult;
import org.parlour.launcher.console.Screen;
import org.parlour.table.ManualScheduler;

/** A terminal with its own clock. Its person types each string of a script, idles for each duration, and then leaves. */
final class FakeScreen implements Screen {
    private static final Duration TICK = Duration.ofMillis(100);

    private final Deque<Object> script;

    /** All that could be seen or completed between one wipe and the next. */
    private final List<StringBuilder> spells = new ArrayList<>(List.of(new StringBuilder()));

    final ManualScheduler time = new ManualScheduler();

    FakeScreen(Object... script) {
        this.script = new ArrayDeque<>(List.of(script));
    }

    List<String> spells() {
        return spells.stream().map(String::valueOf).toList();
    }

    String text() {
        return String.join("", spells);
    }

    @Override
    public ReadResult read(Prompt prompt) {
        note(prompt.completions() + " draft=" + prompt.draft());
        note(prompt.label().get());
        while (!prompt.due().getAsBoolean()) {
            Object next = script.poll();
            if (!(next instanceof Duration idle)) {
                return next == null ? new ReadResult.Left() : new ReadResult.Line((String) next);
            }
            time.pass(TICK);
            note(prompt.label().get());
            if (idle.compareTo(TICK) > 0) {
                script.push(idle.minus(TICK));
            }
        }
        return new ReadResult.Due("half-typed");
    }

    @Override
    public void show(Page page) {
        say(page.draw(columns(), rows() - 1));
    }

    @Override
    public void say(List<AttributedString> lines) {
        lines.forEach(this::note);
    }

    @Override
    public void wipe() {
        spells.add(new StringBuilder());
    }

    private void note(CharSequence line) {
        spells.get(spells.size() - 1).append(line).append('\n');
    }

    @Override
    public int columns() {
        return 80;
    }

    @Override
    public int rows() {
        return 24;
    }

    @Override
    public NavigationKey key() {
        return NavigationKey.QUIT;
    }

    @Override
    public void close() {}
}

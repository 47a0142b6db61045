package org.parlour.testkit;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.parlour.api.Dice;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.step.StepRecorder;
import org.parlour.host.code.ScriptCode;

/** Checks that a script changes none of its own fields, and keeps its steps short. Any other state passes. */
final class ScriptChecks {
    private static final int MOST_QUESTIONS = 200;

    private final Findings findings;
    private final Map<Class<?>, ScriptCode> codes = new HashMap<>();

    ScriptChecks(Findings findings) {
        this.findings = findings;
    }

    /** Looks for assignments in the script's code, and watches its fields while another match is set up. */
    void checkStart(MatchUnderTest match, Dice dice) {
        if (match.state() instanceof Scripted scripted) {
            ScriptCode code = code(match, scripted);
            requireNone(code.assignedFields(), code);
            List<FieldSnapshot> before = new ArrayList<>();
            scripted.startAnother(new StepRecorder(dice, true), script -> before.add(new FieldSnapshot(script, code)));
            before.get(0).closedModule().ifPresent(module -> findings.gap("gap.fields", module));
            requireNone(before.get(0).changed(), code);
        }
    }

    /** Watches the script while a move is played, and gives what that gave. */
    boolean watch(MatchUnderTest match, BooleanSupplier move) {
        if (!(match.state() instanceof Scripted scripted)) {
            return move.getAsBoolean();
        }
        if (scripted.questions() > MOST_QUESTIONS && !match.phase().isOver()) {
            throw findings.fatal("step.long", findings.place(scripted.whereAsked()), MOST_QUESTIONS);
        }
        ScriptCode code = code(match, scripted);
        FieldSnapshot before = new FieldSnapshot(scripted.script(), code);
        try {
            return move.getAsBoolean();
        } finally {
            // If the step threw, a changed field is the likely cause, and so is the fault to report.
            requireNone(before.changed(), code);
        }
    }

    private ScriptCode code(MatchUnderTest match, Scripted scripted) {
        return codes.computeIfAbsent(
                scripted.script().getClass(), script -> new ScriptCode(match.game.getClass(), script));
    }

    private void requireNone(Collection<Field> changed, ScriptCode code) {
        if (!changed.isEmpty()) {
            throw findings.fatal("field", code.fault(changed));
        }
    }
}
